# Exploring, plans and fair play.

command-explore = Try moves on a private board, in any game that you can see or from the start
    .name = explore
    .number = The game's number, if it is not this channel's
    .record = A game of Hive from elsewhere: a UHP game string, SGF or PGN
    .after = Begin after this many of the game's moves, and not where it stands
    .moves = Hive: moves to try, separated by ;
option-moves = moves
option-after = after
choice-text = Text
choice-pgn = PGN, for other Hive programs
export-pgn-is-for-hive = Only Hive can be written as PGN. Leave `format` out for a record of Night Watch.
from-live-game = That has a position, past the opening, from a game that you are playing against a person, or have voted in. Until that game is over, the computer will not help with it or play on from it.

## The panel

button-explore = Explore
button-alternative = ⇅ Switch
button-lines = My lines ({ $count })
button-play-this = Play this move
button-to-game = To the game
button-play-first = Play its first move
button-delete-line = { $count ->
        [one] Delete this line
       *[other] Delete { $count } lines
    }
button-reset = Reset
explore-game = 🔍 **Exploring game { $number }.** Only you see this, and no move here is real.
explore-upload = 🔍 **Exploring your upload.** Only you see this. I keep your latest { $most } uploads.
explore-empty = 🔍 **Exploring from an empty board.** Only you see this, and no move here is real.
explore-no-game = It has every expansion. To explore a game instead, give its `number`.
explore-latest = This is the game's latest position.
explore-final = The game is over, and this is its final position.
explore-earlier = { $turn ->
        [0] This is the start of the game, which has { $turns }
       *[other] This is the game after { $turn } of its { $turns }
    } { $turns ->
        [one] move
       *[other] moves
    }.
explore-line-from-latest = Your line, from the latest position: { $moves }
explore-line = Your line, { $turn ->
        [0] from the start
       *[other] after move { $turn } of the game
    }: { $moves }
explore-tried = From here you have tried: { $moves }
explore-to-move = **{ $colour }** to move (move { $turn }).
explore-stopped = ⚠️ I stopped before move { $number } of those typed, “{ $text }”. { $why }
explore-lines = You have { $count } { $count ->
        [one] line
       *[other] lines
    } in this game, with { $moves } of the { $most } moves that you can keep. They go 30 days after you last explore it.
explore-this-line = You are at: { $line }
    Deleting takes all that follows the last fork before there: { $moves } { $moves ->
        [one] move
       *[other] moves
    }, in { $count } { $count ->
        [one] line
       *[other] lines
    }.
explore-deleted = 🗑️ I deleted { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
explore-deleted-plan-stays = 🗑️ I deleted { $moves } { $moves ->
        [one] move
       *[other] moves
    }. Your plan is not changed by that.
explore-line-label = From move { $turn }, { $count } { $count ->
        [one] move
       *[other] moves
    }: { $moves }
explore-menu = Go to the end of a line…
confirm-reset = Delete all your lines in this game? A plan that you have saved stays armed.
explore-which = Give either a `number` or a `record`, but not both.
explore-not-hive = Only Hive can be explored from a record or by typed moves. In Night Watch, press Explore to try its cards; `after` works once the game is over.
explore-gone = That position is no longer in the game, or among your lines.
explore-too-late = `after` can be at most { $turns }, which is how many moves that game has.
explore-ends-there = The game ends there, so no move can follow. Give `after` to begin earlier.
explore-upload-gone = That upload is no longer kept. Upload it again.
explore-too-many = That would take your lines in this game past { $most } moves, which is the limit. Delete some under **My lines** first.

## Plans

button-save-plan = Save as my plan
button-plan = 📌 My plan
button-cancel-plan = Cancel my plan
button-remove-line = Remove line { $number }
button-use-new-move = Use the new move
button-keep-move = Keep the saved one
plan-how = To plan a reply, play your opponent's move and your answer here, and then save them.
plan-is-armed = 📌 Your plan is armed: if your opponent plays into it, I reply for you.
plan-is-waiting = 📌 Your plan is saved, but it is your turn: its first move is yours to play, and any other clears it.
games-plan-armed = 📌 Plan armed
plan-menu = See or cancel a plan…
plan-own-move = - First you play this yourself: { $play }
plan-exchange = - If { $name } plays: { $play }
      You reply: { $reply }
plan-pairs = - If they play → you reply: { $pairs }
confirm-plan = Add this line to your plan?
    { $line }
    I then make those replies for you, **as real moves**, without asking again. Any other move, or a takeback, clears the plan. Nobody else can tell that you have one, until a reply is posted as planned.
plan-has-another-start = Your plan already begins with another move of yours, and it can begin with only one.
plan-has-another-reply = Your plan already answers { $moves } in another way, and it can have only one reply to a position.
plan-conflict = { $clash }
    Saved: { $saved }
    New: { $new }
    The new one takes the place of all that was planned after the saved one. I would make these replies **as real moves**:
    { $line }
plan-saved = ✅ The line is saved in your plan.
plan-has-that-line = Your plan already has this line.
plan-saved-move-next = ✅ The line is saved in your plan. It is still your turn: **Play this move** begins it.
plan-too-late = ⚠️ The game has moved on since you were asked, so that tap saved nothing.
plan-changed = ⚠️ Your plan has changed since that was shown, so I left it as it is.
plan-lines = 📌 Your plan in game { $number } has { $count } { $count ->
        [one] line
       *[other] lines
    }, from where the game stands.
plan-line = {""}**Line { $number }**
    { $line }
plan-line-removed = That line is no longer in your plan.
plan-none = You have no plan armed in game { $number }. If you had one, it has been played, cancelled or cleared.
plan-cancelled = Your plan in game { $number } is cancelled. Your explored lines are still there.
plan-no-reply = A plan's line must go on from the game's latest position, as far as a move of your opponent's and your reply.
plan-against-computer = The computer answers at once, so a game against it has no plans.
plan-line-too-long = One line of a plan may have up to { $most } replies. Step back, and save a shorter one.
plan-too-large = A plan may have up to { $lines } lines, with { $replies } replies in all, so that one was not saved.
plan-played = 📌 { $name } had planned a reply.
plans-restored = Any planned replies in it are cleared.

## Night Watch

try-heading = 🔍 **Trying cards in game { $number }.** Only you see this, and nothing here is played. Points are as the piles stand now.
try-coming = Coming
button-start-again = Start again
try-best = - { $name } { $card }: { $points ->
        [0] no points anywhere
       *[other] up to +{ $points }, on { $cell }
    }
try-choose-card = Choose a card to try.
try-step-back = Step back to any move, to try the cards that were in sight then.
try-played = At move { $turn } of { $turns }, { $name } played: { $play }
try-no-more = That is as many cards as can be tried in a row.
try-choose-cell = Where would { $card } go?
try-moved-on = ⚠️ The game has moved on, so this starts again from the cards that are in sight now.
try-players-only = In Night Watch, Explore tries cards on your own watch, so it is for the players.
try-too-early = No cards are in sight until everyone has arranged their first four.
try-full = Your watch is full, so there is nowhere to try a card.
