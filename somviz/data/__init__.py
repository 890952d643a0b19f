"""The inputs: built-in datasets, checks on arrays from outside, and scaling."""
