"""The kinds of model. Each file holds one kind's settings, and hands them to its engine file."""
