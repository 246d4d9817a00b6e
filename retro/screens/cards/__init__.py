"""Playing cards: their faces, backs and flight, and the studio that recolours them."""
