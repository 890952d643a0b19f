"""How good a map is: its fit to the data, its order, and the gaps between its units."""
