"""Questions that take many runs to answer. Each has settings that go into a link."""
