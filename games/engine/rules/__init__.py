"""The rules of the game itself: options, moves, dice and rulings."""
