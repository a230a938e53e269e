"""What `make bench` runs. docs/developers/performance.md gives each figure's boundary."""
