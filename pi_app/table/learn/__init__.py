"""Learn: the rule, each shape, the Board Game, and a lesson with drills for each technique."""
