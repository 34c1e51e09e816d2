"""Audio scripts: their format, the runner and its reports."""
