"""The course. Each lesson is one file in `texts`; docs/teaching.md describes the format."""
