.PHONY: check-firmware test-pico

# The stubs' `board` would hide Blinka's, so they get an environment of their own.
STUBS := .venv-firmware
STUBS_VERSION := 10.3.1

check-firmware: $(VENV)/dev.stamp $(STUBS)/stubs.stamp
	for board in raspberry_pi_pico raspberry_pi_pico2 pimoroni_interstate75; do \
	    $(STUBS)/bin/circuitpython_setboard $$board && \
	    $(BIN)/mypy --config-file firmware/mypy.ini --python-executable $(STUBS)/bin/python || exit 1; \
	done

$(STUBS)/stubs.stamp: firmware/targets.mk requirements/dev.txt | $(VENV)/dev.stamp
	$(BIN)/python -m venv --clear --without-pip $(STUBS)
	$(BIN)/python -m pip --python $(STUBS)/bin/python --quiet --disable-pip-version-check \
	    install --no-deps -c requirements/dev.txt circuitpython-stubs==$(STUBS_VERSION) \
	    adafruit-circuitpython-typing adafruit-circuitpython-neopixel adafruit-circuitpython-mpr121
	touch $@

# CIRCUITPYTHON and BOOTROM name two files that no registry has. See docs/developers/testing.md.
EMULATOR := .tools/rp2040js

test-pico: $(VENV)/dev.stamp $(EMULATOR)/installed.stamp
	CIRCUITPYTHON="$(CIRCUITPYTHON)" BOOTROM="$(BOOTROM)" NODE_PATH="$(CURDIR)/$(EMULATOR)/node_modules" \
	    $(BIN)/pytest -v -m pico tests/emulated_pico

$(EMULATOR)/installed.stamp: $(wildcard tests/emulated_pico/emulator/package*.json)
	@command -v npm >/dev/null || { echo "Install Node.js 18 or later, with npm."; exit 1; }
	mkdir -p $(EMULATOR)
	cp $^ $(EMULATOR)
	cd $(EMULATOR) && npm ci --ignore-scripts --no-audit --no-fund
	touch $@
