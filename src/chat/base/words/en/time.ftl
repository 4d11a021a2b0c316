# Clocks, reminders, offers, threads and limits.

option-clock = clock
option-thread = thread
choice-clocks = Clocks and reminders
command-draw = Offer or accept a draw
    .name = draw
command-undo = Ask to take back your last move, or let your opponent
    .name = undo
command-games = List your games, those waiting on you first
    .name = games
    .show = Which games
    .player = Only this player's games
    .opponent = Only games against this person: yours, or player's. It lists finished games
    .game = Only this game. It lists finished games
choice-mine = Mine
choice-all = Everyone's
choice-late = Those kept waiting
choice-finished = Finished

## Clocks

moment = { $exact } ({ $relative })
time-d = { $count } { $count ->
        [one] day
       *[other] days
    }
time-h = { $count } { $count ->
        [one] hour
       *[other] hours
    }
time-m = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
time-s = { $count } { $count ->
        [one] second
       *[other] seconds
    }
time-separator = {" "}
typed-time-d = days day
typed-time-h = hours hour hrs hr
typed-time-m = minutes minute mins min
typed-time-s = seconds second secs sec
typed-time-none = off
clock-per-move = { $time } a move
clock-bank = { $start }, plus { $increment } a move
clock-whole-game = { $time } each for the whole game
banks = ⏳ Time left: { $banks }
clock-none = no clock
clock-unreadable = “{ $text }” is not a clock. Try `3d`, `12h` or `10m` a move, a bank like `3d+1d`, `10m+5s` or `14d+0`, or `none`.
clock-out-of-range = A clock runs from 1 minute to 14 days a move. A bank may hold up to 60 days, with an increment of up to 14.
deadline = ⏰ Due { $when }.
expires = It expires { $when }.
reminder = { $name }, it is still your turn. It is due { $when }.
reminder-daily = { $name }, it is still your turn.
called = { $name }, it is your turn.
reminder-last = ⚠️ { $name }, last reminder: your time runs out { $when }.
timed-out = { $name } ran out of time.
out-of-time = { $name } is out of time. This game is not rated, so a late move still stands.
claim-or-wait = { $names }: you can claim the forfeit, or give more time.
gave-time = { $name } gave { $late } more time, until { $when }.
went-away = 🏖️ { $name } is on vacation until { $when }. Their clock is stopped.
came-back = { $name } is back from vacation, and their clock runs again.
came-back-to-turn = { $name }, your vacation is over, and it is your turn. It is due { $when }.
button-claim = Claim
button-give-time = Give more time
nobody-overdue = Nobody is out of time now.
own-time-out = It is your own time that has run out, so that is for the others. You can still move.

## Offers

offered-draw = { $name } offers a draw. { $others }, do you accept? The offer lapses at the next move.
offered-undo = { $name } asks to take back their last move{ $replies ->
        [0] {""}
        [one] {" "}and the reply to it, so two moves would go
       *[other] {" "}and the { $replies } replies to it
    }. { $others }, do you allow it? The request lapses at the next move.
turned-down-draw = { $name } declined the draw, { $asker }.
turned-down-undo = { $name } declined the takeback, { $asker }.
took-back = { $name }'s last move is taken back.
took-back-replies = { $count ->
        [one] So is { $name }'s reply to it.
       *[other] So are { $name }'s { $count } replies to it.
    }
draw-agreed = The players agreed to a draw.
turn-limit = The game has reached the limit of { $turns } turns.
proposed-rematch = { $name } wants a rematch, with the seats rotated: { $game }.
button-rematch = Rematch
button-withdraw = Withdraw
button-accept-draw = Accept the draw
button-accept-undo = Allow the takeback
button-turn-down = Decline
rematch-live = The rematch is game { $number }, in { $channel }.
rematch-played = The rematch has been played: game { $number }, in { $channel }. Press Rematch under its result for another.
no-offers = This game has no draws or takebacks.
no-takebacks = This game was agreed without takebacks.
already-offered = You can make one offer a turn, and you have made it.
too-early-to-draw = It is too early for a draw: both players must have moved first.
nothing-to-undo = You have made no move to take back.
own-offer = That offer is your own: it is for your opponent to answer.
offer-lapsed = That offer has been answered, or has lapsed.

## Threads and channels

seats-filled = The seats are full for { $game }: { $names }. It gets a thread of its own.
thread-delayed = Game { $number } is waiting for its thread, which I will try to open at { $when }. No clock runs until it starts.
thread-awaited = Game { $number } is waiting for its thread. No clock runs until it starts.
thread-name = { $game }: { $names }
relocated = { $name } brought the game here, since it could not go on in its channel. { $others }, no clock of yours runs until you play here. If you cannot, bring the game elsewhere from `/games`.
left-behind = The game was moved, so no clock runs for { $name } until they next play.
resumed = I am back in this server, and the game goes on.
restated = I could not post an earlier message about this game of { $game }. This is how it stands.
restored = My data was restored from a backup, so later moves in this game of { $game } may be lost. This is how it stands now.
missing-permissions = I am missing these permissions here: { $permissions }. An admin can give them to me.
thread-locked = This thread is locked, so I cannot post in it. A moderator can unlock it.
thread-private = This thread is private, so I can post turns and reminders in it only once I am a member. If I am not one yet, @mention me here.
channel-paused = ⏸️ Messages here are waiting, and the clock is stopped. { $obstacle }
not-paused = That game's channel works, so it stays there.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-create-public-threads = Create Public Threads
permission-send-messages-in-threads = Send Messages in Threads

## /games

games-title = Your games in this server:
games-title-everywhere = Your games, in every server:
games-title-all = The games in this server:
games-title-of = { $name }'s games in this server:
games-title-late = Games in which a turn has taken half its time, or three days:
games-title-late-of = { $name }'s games in which a turn has taken half its time, or three days:
games-none = You have no games going in this server, but for any private ones. `/home` has those, and starts others.
games-none-anywhere = You have no games going, but for any private ones. In a server, `/home` has those, and starts others.
games-only-own = Here I can only list your own games, with `/home`. For anything else, ask in a server.
games-empty = There are none.
games-more = …and { $count } more.
games-hidden = Games in other channels, which only their players and admins can see from here: { $count }.
games-unread = Newer games that I did not look at: { $count }. Name a player to see theirs.
button-first-page = From the top
games-your-turn = 👉 **Your turn**
games-invited = 👉 **You are invited**
games-draw-offered = 👉 **A draw is offered**
games-undo-asked = 👉 **A takeback is asked for**
games-claim = 👉 **You can claim it**
games-may-return = You can take your seat back, with `/join` there
games-their-turn = Waiting for { $names }
games-waiting = Waiting for players
games-awaiting-thread = Waiting for its thread
games-paused = ⏸️ Paused: I cannot post there
button-relocate = Continue game { $number } here

## Limits

limit-games = You are in { $most } games in this server, which is the limit. Finish one first.
limit-challenges = You have { $most } games waiting for players, which is the limit. Withdraw one first.
limit-hourly = You have opened { $most } games in the past hour, which is the limit. Try again later.
limit-too-soon = Your last challenge to { $name } was just declined or withdrawn. You can challenge them again { $when }, or leave the seat open.
limit-unwilling = { $name } has turned challenges off. You can leave the seat open instead.
