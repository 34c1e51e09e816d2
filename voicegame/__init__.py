"""Two board games played by voice or keyboard. The command line is the public interface."""
