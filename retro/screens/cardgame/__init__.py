"""One table for every card game. A game hands it a `CardGame`, and gets all the rest."""
