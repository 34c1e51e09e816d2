"""The conversation: lines of text in, lines of narration out."""
