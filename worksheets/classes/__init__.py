"""Class sets: who is in the class, and which sheet each student gets."""
