"""Audio scripts and their clips, and the programs that make the clips and the effects."""
