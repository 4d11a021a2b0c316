# A command's value is its description. Its attributes are its name, then its options' descriptions.

command-play = Start a game
    .name = play
command-play-hive = Start a game of Hive
    .name = hive
    .opponent = Whom to challenge. Without one, anyone may join
    .computer = Play the computer, at this level. Automatic suits your results. It is not rated
    .expansions = Extra pieces
    .opening = Whether the queen may be your first piece
    .colour = Your colour. White moves first. With a record, it is the side to move unless you say
    .clock = Time per move (3d, 12h), a bank with an increment (3d+1d, 10m+5s, 14d+0), or none
    .thread = Whether to play in a new thread
    .private = Play computers in a panel that only you see, with no clock
    .hints = Give the other side this many of the engine's hints. It is then not rated
    .record = A game to continue, unrated: a UHP game string, SGF or PGN
    .rated = Whether it counts for the leaderboard (default: yes)
    .takebacks = Whether a move may be taken back by agreement (default: yes)
    .vacation = Whether a vacation stops a clock of a day or more (default: yes)
command-play-nightwatch = Start a game of Night Watch of Hydrangea
    .name = nightwatch
    .players = How many play, you included
    .opponent = Someone to invite. Anyone may take the other seats
    .opponent2 = A second person to invite
    .opponent3 = A third person to invite
    .computers = How many seats computers take. The game is then not rated
    .level = The computers' level
    .scores = Whether totals are shown during the game
    .clock = { command-play-hive.clock }
    .thread = { command-play-hive.thread }
    .private = { command-play-hive.private }
    .hints = { command-play-hive.hints }
    .rated = { command-play-hive.rated }
    .takebacks = Night Watch never has takebacks
    .vacation = { command-play-hive.vacation }
command-join = Accept a challenge, take an open seat, or take yours back
    .name = join
command-move = Make your move
    .name = move
    .what = The piece or card, or the whole move
    .where = The cell, as marked on the board
    .take = Night Watch: the piles to take from. Without it, the most points
command-board = Show this channel's game, just to you
    .name = board
command-resign = Leave or concede this channel's game
    .name = resign
command-export = Get a game's record as a file
    .name = export
    .number = The game's number, if it is not this channel's
    .format = The kind of file (default: text)
command-leaderboard = Show this server's standings
    .name = leaderboard
    .game = Which game
    .season = A season's number, or all for all time
command-help = How to play
    .name = help
    .topic = What to read about

## Option names

option-opponent = opponent
option-opponent2 = opponent2
option-opponent3 = opponent3
option-expansions = expansions
option-opening = opening
option-colour = colour
option-record = record
option-rated = rated
option-private = private
option-takebacks = takebacks
option-vacation = vacation
option-players = players
option-scores = scores
option-what = what
option-where = where
option-take = take
option-game = game

## Choices, by their value

choice-hive = Hive
choice-nightwatch = Night Watch
choice-none = None
choice-M = Mosquito
choice-L = Ladybug
choice-P = Pillbug
choice-ML = Mosquito and Ladybug
choice-MP = Mosquito and Pillbug
choice-LP = Ladybug and Pillbug
choice-MLP = Mosquito, Ladybug and Pillbug
choice-free = Free: any piece may come first
choice-tournament = Tournament: not the queen first
choice-white = White
choice-black = Black
choice-random = Random
choice-hidden = Hidden until the end
choice-open = Shown throughout

## Help topics

option-topic = topic
choice-start = Getting started
choice-queen = Queen Bee
choice-spider = Spider
choice-beetle = Beetle
choice-grasshopper = Grasshopper
choice-ant = Soldier Ant
choice-mosquito = Mosquito
choice-ladybug = Ladybug
choice-pillbug = Pillbug

## Computer opponents

option-computer = computer
option-computers = computers
option-level = level
option-hints = hints
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
choice-best = Best
choice-1 = Level 1
choice-2 = Level 2
choice-4 = Level 4
choice-5 = Level 5
choice-7 = Level 7
choice-9 = Level 9
