# /admin.

command-admin = Settings for this server
    .name = admin
command-admin-language = Set the language of public messages in new games
    .name = language
    .language = The language. Automatic is that of whoever starts the game
option-language = language
choice-en = English
choice-ja = 日本語
choice-auto = Automatic
choice-starters = The starter's own

admins-only = That is for members with the Manage Server permission.
admin-set-language = { $admin } set the language of new games: { $value }.

command-admin-threads = Choose whether every game gets a thread
    .name = threads
    .always = True for every game, false for only when the channel is taken
command-admin-clock = Set the clock of games that name none
    .name = clock
    .clock = { command-play-hive.clock }
option-always = always
admin-set-threads = { $admin } changed when games get a thread: { $value }.
threads-always = always
threads-when-needed = when asked for, or when the channel is taken
admin-set-clock = { $admin } set the default clock: { $value }.
command-admin-lobby = Keep a card here with the open seats and events, and give each game a thread
    .name = lobby
    .show = False closes the lobby
command-admin-boards = Choose whether old boards keep their pictures
    .name = boards
    .keep = True leaves every turn's picture. False shrinks all but the latest to a line
option-keep = keep
admin-set-lobby = { $admin } made this channel the lobby. Games opened here get threads. 📌 Please pin its card.
admin-set-no-lobby = { $admin } closed the lobby. Its card is no longer kept current, and can be deleted.
admin-set-keep-boards = { $admin } asked for every turn's picture to stay in place.
admin-set-one-board = { $admin } asked for one board a game. Each earlier one shrinks to a line.

command-admin-expansions = Set the Hive expansions of games that name none
    .name = expansions
    .expansions = { command-play-hive.expansions }
command-admin-opening = Set the Hive opening of games that name none
    .name = opening
    .opening = { command-play-hive.opening }
command-admin-cap = Limit the rated games between the same players in 30 days
    .name = cap
    .games = How many (10 at first), or 0 for no limit
command-admin-standings = Post a leaderboard here that keeps itself current
    .name = standings
    .game = Which game
    .show = False stops updating it
command-admin-results = Tell this channel the results from its own public threads
    .name = results
    .show = False stops it
command-admin-season = Close the season, post its podium, and open the next
    .name = season
command-admin-end = End a stuck game, unrated
    .name = end
    .number = The game's number, if it is not this channel's
command-admin-void = Void a result, or all of one player's
    .name = void
    .number = The game's number, as its result or /profile shows it
    .player = All of this player's results
command-admin-restore = Restore a voided result, or all of one player's
    .name = restore
    .number = { command-admin-void.number }
    .player = { command-admin-void.player }
command-admin-ratings = Start players from their ratings on another site or in a spreadsheet
    .name = ratings
    .game = Which game
    .file = A CSV file of usernames and ratings. Without one, you can undo the latest import
command-admin-export = Get every result, rating and finished game of this server as files
    .name = export
option-file = file
option-games = games
option-show = show
option-number = number

admin-set-expansions = { $admin } set Hive's default expansions: { $value }.
admin-set-opening = { $admin } set Hive's default: { $value }.
admin-set-cap = { $admin } set the most rated games between the same players in 30 days: { $value }.
cap-none = no limit
admin-set-standings = { $admin } put up the { $value } standings here. They will be kept current.
admin-set-no-standings = { $admin } stopped updating the { $value } standings.
admin-set-results = { $admin } asked for results here. Each game in this channel's public threads gets a line when it ends.
admin-set-no-results = { $admin } stopped the results of this channel's threads from being told here.
result-won = 🏆 { $winner } beat { $others }
result-drawn = 🤝 { $names } drew
has-no-threads = Use that in a text channel. This one can have no threads.
already-set = That is already so, and nothing has changed.
confirm-season = Close season { $number }? Its podium is posted here, and its board then stays as it is. Everyone starts the next from their all-time rating.
season-closed = Season { $number } is already closed, so this closed nothing more.
admin-closed-season = 🎉 { $admin } closed season { $number }. Season { $next } begins now.
admin-ended = { $admin } ended game { $number }. It is not rated.
aborted-by-admin = { $admin } ended game { $number }.
an-admin = An admin
admin-voided = { $admin } voided { $what }. Ratings have been recalculated, but for those of closed seasons.
admin-restored = { $admin } restored { $what }. Ratings have been recalculated, but for those of closed seasons.
void-game = the result of game { $number }
void-player = { $count } { $count ->
        [one] result
       *[other] results
    } of { $name }
void-which = Give either a game's number or a player, but not both.
nothing-to-change = There is nothing to change: that has been done already, or there is no such result in this server. A game that is aborted or still going has none.
overtaken = The ratings were being changed by something else at the same time, so nothing was done. Please try again.

## /admin ratings

import-which-column = **Which column has the ratings?**
import-read = **{ $game }**: I read { $count } { $count ->
        [one] rating
       *[other] ratings
    } from the column “{ $ratings }”, with usernames from “{ $names }”.
import-shifted = Each is moved by { $shift } to fit this server's scale, where a newcomer has 1500.
import-settled = These have played enough here to keep their own ratings: { $names }
import-unknown = These are new to me, so each rating is kept until that person first plays here, for up to a year: { $names }
confirm-import = Import them? Each becomes that player's start, and their games so far still count. You can undo it.
button-import-as-is = Keep the numbers as they are
button-import-shift = Fit them to this server
button-import-undo = Undo the import
import-done = The ratings are imported. You can undo that here, or later with `/admin ratings` and no file.
import-none = No ratings have been imported for that game. To import some, attach a CSV file with a column of Discord usernames and a column of ratings.
confirm-import-undo = Undo the latest import of { $game } ratings, of { $count } { $count ->
        [one] player
       *[other] players
    } on { $when }? Ratings become what they would have been without it, but for those of closed seasons.
confirm-upgrade-undo = At an upgrade, I started { $count } { $game } ratings from the divisions of your league. Undo that? Do so only if its divisions were not seeded by strength. It cannot be put back.
import-not-latest = That import has been undone already, or a later one must be undone first. Use `/admin ratings` with no file.
admin-imported = { $admin } imported { $game } ratings for { $count } { $count ->
        [one] player
       *[other] players
    }. Each is the start of anyone whose rating here is still provisional.
admin-undid-import = { $admin } undid the latest import of { $game } ratings.

## /admin export

club-exported = { $part ->
        [1] Here are this server's results and ratings
       *[other] Here is part { $part } of this server's results and ratings
    }, with the records of { $count } finished { $count ->
        [one] game
       *[other] games
    }. The results say who won each, which the record of a resigned game does not.
club-export-goes-on = That is not all of them, since one message holds only so much.
button-club-next = Get the next part
