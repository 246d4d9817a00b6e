"""What both games draw with: pictures from config/art, legible inks, and the table's cloth."""
