// The game that a designer starts from when no other will do.

export const BLANK = `# A small game to make your own.
name: New game

# The piles that are built on.
tableau:
  count: 8
  deal: 3 # cards for each pile
  build:
    direction: down
    suit: alternate # red on black
  move: runs # moved as one

# Get every card here to win.
foundation:
  base: ace

# The other cards are turned
# from the stock to the waste.
stock:
  draw: 1
waste: {}
`;
