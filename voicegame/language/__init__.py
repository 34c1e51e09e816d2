"""Phrases in, sentences out."""
