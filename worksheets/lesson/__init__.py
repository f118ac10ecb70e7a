"""A lesson's numbers, solved, and the phrases and figures that state them."""
