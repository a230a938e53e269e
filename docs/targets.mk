.PHONY: pictures

# Records the README's animated picture.
pictures: $(VENV)/play.stamp
	$(BIN)/sudoku-table sim --from docs/round/record.txt --script docs/round/presses.txt \
	    --gif docs/round.gif
	$(BIN)/python docs/round/shrink.py docs/round.gif
