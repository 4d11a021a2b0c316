# A channel's own game.

command-play-crowd = Start a game of Hive in which the whole channel votes on its moves
    .name = crowd
    .computer = The channel plays the computer, at this level (default: Medium)
    .opponent = The channel plays this member, once they accept. It may be you
    .colour = The channel's colour. White moves first
    .vote = The time for each vote, and for each of the opponent's moves: 10m, 12h, 2d (default: 1d)
option-vote = vote
crowd = The channel
crowd-proposed = { $name } wants the whole channel to play { $game }, by vote.
crowd-in-thread = 🗳️ A game of Hive for the whole channel is about to get a thread: { $names }. Come and vote on its moves!
button-vote-this = Vote for this move
button-vote-first = Vote for its first move
crowd-has-one-opponent = The channel has one opponent. Name either `computer` or `opponent`.
vote-is-a-time = `vote` is one length of time from 1 minute to 14 days, such as `10m`, `12h` or `2d`.

vote-call = 🗳️ **Vote on the channel's move**, as { $colour }. Anyone but the opponent can vote.
vote-closes = ⏰ It closes { $when }.
vote-closes-or-waits = ⏰ It closes { $when }, or if nobody has voted by then, at the first vote for a move.
vote-waits = ⏰ Its time is up, so the first vote for a move decides.
vote-is-closing = ⏰ Its time is up, so the leader is played now.
vote-line = **{ $letter }** · { $count } { $count ->
        [one] vote
       *[other] votes
    } · { $choice }
vote-choice = { $letter } · { $count } { $count ->
        [one] vote
       *[other] votes
    } · { $choice }
vote-rest = Votes for other proposals: { $count }
vote-menu = Vote for another proposal…
vote-picking = 🗳️ This is your vote on the channel's move.
vote-own = ✅ Your vote: { $choice }
vote-merged = Your move gives the same position as one that was proposed already, so your vote is for that.
vote-has-closed = That vote has closed. `/board` shows the game as it stands.
vote-not-open = No vote is open just now. Wait for the channel's turn.
vote-not-opponent = That is for the channel's voters. You are its opponent, and are pinged on your own turns.
vote-result = 🗳️ { $voters ->
        [one] By the only vote
       *[other] By { $count } of { $voters } votes
    }:
confirm-vote-resign = Vote to resign? It replaces any vote of yours for a move. If it leads when the vote closes, the channel gives up the game.
aborted-no-votes = Nobody voted for 30 days.
button-vote = Vote
button-vote-other = Propose a move
button-vote-for = Vote { $letter }
button-vote-resign = Vote to resign

button-follow = Tell me
button-unfollow = Stop telling me
following = 🔔 I ping you when a vote opens in this game, and at its end. **Tell me** always leads back to the button below.
not-following = 🔕 I no longer ping you about this game.
followers-full = I can ping { $most } people a game, and this one has as many.

crowd-thanks = Thank you for voting, { $names }!
crowd-thanks-all = Thank you to all { $count } who voted!
crowd-proposers = Most proposals played: { $names }
crowd-credit = { $name } ({ $count })
