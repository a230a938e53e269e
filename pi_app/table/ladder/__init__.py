"""The ladder: puzzles for a child who cannot read, from a 4x4 with one blank to Codex 1."""
