"""The SQLite file: its folder, its schema, opening it, and its errors.

`running` and `move` hold the running game, and `waiting` and `discarded` the other unfinished ones,
each as a record with a checksum of its state. `shelved` has the records that could not be resumed.
`game`, `result` and `record` hold each finished game, and `later_go` a time trial's other records.
A game's `key` is unique, which is what enters it only once. `player` and `codex_solved` are running
totals, so that the start never reads past games. A removed player's key is `[ID]`, and
`former_name` says who gave a name up. `imported` numbers the imports from 1. `setting` has the
menus' choices and the profiles, and `supply` the deck and the stock. `untold_rescue` keeps the
outcome of a rescue until the table has shown it. `known` has the puzzles that each player knows or
has worked on. `result_more`, `match_result` and `player_more` add to the rows that they name.

Version 1 had no checksum on a score or a record, so an upgrade cannot tell if one had changed.
"""
