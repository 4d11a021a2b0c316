# Hive.

bug-queen = queen
    .moves = The queen slides one cell.
    .brief = queen
bug-spider = spider
    .moves = A spider slides exactly three cells, without turning back.
    .brief = spider
bug-beetle = beetle
    .moves = A beetle steps one cell, and can climb onto the hive.
    .brief = beetle
bug-grasshopper = grasshopper
    .moves = A grasshopper jumps in a straight line over pieces, to the first empty cell.
    .brief = hopper
bug-ant = ant
    .moves = An ant slides any distance around the hive.
    .brief = ant
bug-mosquito = mosquito
    .moves = A mosquito moves like any piece that it touches, and like a beetle while on top of the hive.
    .brief = mosquito
bug-ladybug = ladybug
    .moves = A ladybug takes two steps on top of the hive, then one down.
    .brief = ladybug
bug-pillbug = pillbug
    .moves = A pillbug slides one cell, or throws a neighbour to an empty cell beside itself.
    .brief = pillbug

piece-numbered = { $bug } { $number }
piece-of = { $colour }'s { $piece }
place-first = in the middle
place-on-top = on top of { $piece }
place-east = right of { $piece }
place-south-east = below right of { $piece }
place-south-west = below left of { $piece }
place-west = left of { $piece }
place-north-west = above left of { $piece }
place-north-east = above right of { $piece }

## The words that /move understands, separated by spaces

typed-queen = queenbee queen bee q
typed-spider = spider s
typed-beetle = beetle b
typed-grasshopper = grasshopper hopper g
typed-ant = soldierant ant a
typed-mosquito = mosquito m
typed-ladybug = ladybug ladybird l
typed-pillbug = pillbug p
typed-white = white's white w
typed-black = black's black b
typed-own = myown my
typed-theirs = myopponent's opponent's their enemy
typed-left = left west
typed-right = right east
typed-above = above upper north
typed-below = below lower bottom south
typed-top = top
typed-beside = beside next touching
typed-move = move moves moved
typed-place = new place places placed put puts
typed-throw = throw throws threw
typed-fillers = to at on onto of the an cell # ,
typed-pass = pass

## Announcements

hive-base = base game
hive-with = with { $bugs }
hive-and = {" + "}
hive-opening-free = free opening
hive-opening-tournament = tournament opening
hive-placed = { $name } placed { $piece } { $place }.
hive-moved = { $name } moved { $piece } to the cell { $place }.
hive-threw = { $name } threw { $piece } from the cell { $from } to the cell { $place }.
hive-the-thrower = their { $thrower }
hive-passed = { $name } has no legal move, and passes.
hive-turn = { $names } to move ({ $colour }, move { $turn }).
hive-turn-queen = { hive-turn } The queen must be placed now.
hive-surrounded = { $colour }'s queen is surrounded.
hive-both-surrounded = Both queens are surrounded at once.
hive-repetition = The same position has come up for the third time, after moves { $turns }.
hive-alt = Hive. White: { $white }. Black: { $black }.
hive-alt-cells = { $colour } to move. Numbered cells: { $cells }.
hive-alt-rows = Pieces, row by row from the top: { $rows }.
hive-label-place = Place { $piece }
hive-label-move = Move { $piece }
hive-label-throw = Throw { $piece }
hive-label-pass = Pass
hive-foretold = { $verb ->
        [place] Place
        [throw] Throw
       *[move] Move
    } { $piece }, { $place }
hive-whole-move = { $action }: { $place }

## Refusals

hive-unreadable = I cannot find a piece in “{ $text }”. Give a piece and then a cell, like `ant 17` or `wA1 -bQ`.
hive-unreadable-cell = “{ $text }” is not a cell. Use a number from the board, words like `left of their queen`, or notation like `-bQ`.
hive-no-such-cell = The cells on this turn's board are numbered 1 to { $last }.
hive-no-destination = Say where the piece goes, too: a number from the board, or notation like `-bQ`.
hive-none-left = There is no { $bug } left in the reserve.
hive-already-placed = That { $bug } is already on the board, so it cannot be placed.
hive-not-in-play = That { $bug } is not on the board, so it cannot be moved or thrown.
hive-two-verbs = Say only one of move, place and throw.
hive-only-thrown = { $piece } can get there only by being thrown. Say `throw` if you mean that.
hive-each-reason = - { $action }: { $reason }
hive-ambiguous = That can be read in more than one way. Type the move that you mean:
hive-or-piece = If you meant { $piece }, where should it go? Add a cell's number.
hive-cannot-pass = You may pass only when you have no move, and then I pass for you.
hive-not-in-game = This game is played without the { $bug }.
hive-not-yours = That { $bug } is your opponent's. Only a pillbug next to it could move it.
hive-unknown-reference = { $piece } is not on the board, so it cannot show where to go.
hive-out-of-order = Pieces enter play in number order: { $next } is next.
hive-queen-too-early = With the tournament opening, your queen cannot be your first piece.
hive-queen-due = Your queen must be placed this turn: it is your fourth.
hive-queen-not-placed = You cannot move or throw anything until your queen is placed.
hive-placed-on-top = A new piece goes on the ground, and that cell is occupied.
hive-touches-enemy = A new piece may touch only your own colour.
hive-nowhere-to-place = There is nowhere to place it: every empty cell next to your pieces touches your opponent's.
hive-detached = That cell does not touch the rest of the hive.
hive-already-there = That { $bug } is already there.
hive-covered = That { $bug } is under { $by }, so it cannot move.
hive-covered-pillbug = That pillbug is under { $by }, so it cannot move or throw.
hive-stunned = That { $bug } was just thrown, so it cannot move or throw this turn.
hive-splits = Lifting that { $bug } would split the hive.
hive-cannot-climb = That { $bug } cannot end its move on top of another piece.
hive-gate = That { $bug } cannot squeeze through: the gap is too narrow.
hive-loses-touch = That { $bug } would lose touch with the hive on the way.
hive-out-of-reach = That { $bug } cannot get there. { $rule }
hive-nothing-to-copy = That mosquito touches only a mosquito, which gives it no move.
hive-just-moved = That { $bug } moved on the last turn, so it cannot be thrown.
hive-throw-from-stack = That { $bug } is in a stack, so it cannot be thrown.
hive-throw-out-of-reach = A thrown piece must land on an empty cell next to your { $bug }.
hive-no-landing = Your { $bug } has no empty cell next to it, so a thrown piece has nowhere to land.
hive-no-thrower = That { $bug } cannot be thrown: it is next to no piece of yours that can throw.
hive-nowhere-to-go = That { $bug } has nowhere to go. { $rule }

## The picker

hive-pick-piece = Choose a piece. Those with + are new, from your reserve.
hive-pick-new-piece = Choose a piece to place.
button-why = Why not the others?
hive-pick-stuck = These cannot be played now. Choose one to see why.
hive-pick-cell = { $action }: choose a numbered cell.
hive-pick-cell-or-throw = Choose a numbered cell for your { $piece }, or a neighbour for it to throw.
hive-pick-throw = Your { $piece } cannot move, but it can throw a neighbour. Choose which.
button-cells = { $first }–{ $last } ▸
hive-will-place = Place { $piece }: { $place }.
hive-will-move = Move { $piece }: { $place }.
hive-will-throw = Throw { $piece } with the { $thrower }: { $place }.
hive-preview = { $play } This is how the board would look.
hive-preview-wins = 🏆 This move wins the game.
hive-preview-loses = ⚠️ This move loses the game: it surrounds your own queen.
hive-preview-both = ⚠️ This move surrounds both queens, and draws the game.
hive-preview-repeats = ⚠️ This move repeats the position a third time, and draws the game.
