# Reviews and animations.

command-review = Have the engine review a finished game: chances, accuracy and turning points
    .name = review
    .number = The game's number, if it is not this channel's last
    .record = A game from elsewhere: a UHP game string, SGF, PGN or a Night Watch record
choice-gif = GIF, a frame a move
animation = Here is the game, move by move ({ $moves } { $moves ->
        [one] move
       *[other] moves
    }).
animation-too-long = An animation can have up to { $most } moves, and this game has more.
just-begun = You have just begun that game. See { $channel }.

## Refusals

review-still-live = That game is still going on. The engine looks only at games that are over.
review-no-moves = That game has no move to show.
review-which = No game has been played here. Give a game's `number`, or upload a `record`.
review-too-long = I review games of up to { $most } moves, and that one has more.
review-one-at-a-time = I am still reviewing another game for you. Ask for this one when that is done.

## The summary

button-review = Review
button-refresh = Refresh
button-summary = Summary
button-step-through = Step through
button-animation = Animation
button-turning-point = { $number }. Move { $turn }
button-move-number = Move { $turn }
review-game = 📈 **Review of game { $number }**
review-upload = 📈 **Review of your upload**
review-progress = { $bar } { $done } of { $length } moves
    The review will appear here. If this stops moving, press Refresh.
mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
mark-missed-win = Missed win
review-accuracy = { $name }: { $percent }% accurate
review-no-accuracy = { $name }: no move while the game was open
review-marks = { $mark } ×{ $count }
review-turning-points = { $count ->
        [0] I found no turning point: no one move gave much away.
        [one] One turning point. Tap it, and look for a better move:
       *[other] Turning points. Tap one, and look for a better move:
    }
review-turning-point = { $number }. Move { $turn }, { $name }: { $mark }, { $best }% → { $played }%
review-fall = The game turned most around move { $turn }, where { $name } fell from { $from }% to { $to }%. I found no one move to blame.
review-in-sight = -# Each move is judged only by the cards that were in sight then.
review-graph = A graph of each player's chances, here { $stride ->
        [one] after each move
       *[other] every { $stride } moves
    }.
    { $lines }

## One move

button-improve = Find a better move
button-engine-move = Engine's move
button-played-move = The move played
button-next-turning-point = Next turning point
review-move = Move { $turn } of { $length }
review-chances = Chances: { $chances }
review-marked = {""}**{ $mark }.** The engine's move would have left { $name } { $best }%.
review-as-good = The engine finds nothing better.
review-no-difference = The engine's move would have made little difference.
review-wins-later = This wins by force too, but the engine's move wins sooner.
review-unmarked = The engine's move would have left { $name } { $best }%.
review-played = At move { $turn }, { $name } played: { $play }
review-left-marked = **{ $mark }:** it left a chance of { $percent }%.
review-left = It left a chance of { $percent }%.
review-find-better = {""}**Find a better move.** The best leaves { $best }%.
review-find-win = **Find the forced win.**
review-same-move = ❌ That is the move that was played.
review-not-enough = 🟡 Yours leaves { $percent }%, which beats the game, but there is a stronger move. You tried: { $play }
review-no-better = ❌ Yours leaves { $percent }%, which is no better. You tried: { $play }
review-found-as-good = ✅ Yours leaves { $percent }%, which is about as good as the engine's. You played: { $play }
review-found-best = ✅ You found the engine's move.
review-best = **The engine's move**, in the picture, leaves { $percent }%: { $play }
reason-wins = { $moves ->
        [1] It wins at once.
       *[other] It wins in { $moves } moves, against any defence.
    }
reason-stops-win = It stops the win in { $moves } that the move played allowed.
reason-frees = It frees { $piece }.
reason-pins = It pins { $piece }, which then holds the hive together.
reason-covers = It covers { $piece }, which then cannot move.
reason-gives-room = It gives the queen room: { $count } of her six sides { $count ->
        [one] is
       *[other] are
    } then taken.
reason-closes-in = It closes in on the other queen: { $count } of her six sides { $count ->
        [one] is
       *[other] are
    } then taken.
reason-brings-in = It brings a new piece into play: the { $bug }.
reason-avoids = The engine would have answered the move played with this: { $play }
reason-scores = It scores { $points } now, where the move played scored { $played }.
reason-sets-up = It prepares an area where a card in sight would score { $points }.
reason-denies = It takes a card with which the next player could have scored { $points }.
reason-keeps-areas = It leaves { $count } more unfinished { $count ->
        [one] area
       *[other] areas
    } that can still score.
reason-none = Its point does not show at once: the engine expects it to pay later.

## Exploring and playing on

button-engine-on = Ask the engine
button-engine-off = Hide the engine
button-play-on = Play on
button-play-as = Take { $side } instead
opinion = 🤖 { $colour }'s chance is { $percent }%. The engine would play: { $play }
opinion-wins = 🤖 { $colour } wins in { $moves }: { $play }
review-play-on = Play on from here as **{ $side }**, with { $mover } to move? Choosing the computer's level starts a new, unrated game that others can see.
