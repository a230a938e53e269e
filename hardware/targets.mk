# These need KiCad 9, OpenSCAD and more: see docs/makers/hardware.md.
.PHONY: hardware print-times check-hardware

hardware: $(VENV)/dev.stamp
	$(BIN)/python -m hardware.generate $(ARGS)

print-times:
	rm -f hardware/printable/print-times.json
	$(MAKE) hardware

check-hardware: $(VENV)/dev.stamp
	$(BIN)/pytest -q -rfEs -m "hardware or not hardware" tests/hardware
