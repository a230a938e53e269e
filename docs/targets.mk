.PHONY: pictures

# Records the README's animated picture, and draws the manual's picture of the shapes.
pictures: $(VENV)/dev.stamp
	$(BIN)/sudoku-table sim --from docs/round/record.txt --script docs/round/presses.txt \
	    --gif docs/round.gif
	$(BIN)/python docs/round/shrink.py docs/round.gif
	drawn=$$(mktemp -d) && $(BIN)/python -m tests.render.pictures $$drawn && \
	    mv $$drawn/shapes-panel.png docs/players/shapes.png && rm -r $$drawn
