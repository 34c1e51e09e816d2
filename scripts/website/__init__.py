"""The parts of scripts/build_site.py."""
