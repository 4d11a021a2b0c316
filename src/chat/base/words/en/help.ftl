# The help pages. Each must fit one message of 2,000 characters.

help-menu = Read about…
help-start =
    ## Getting started
    I host slow games of **Hive** and **Night Watch of Hydrangea**. Move when you have a moment: I ping you when it is your turn.
    1. `/home` has everything: play the computer in private, challenge someone, or open a seat. **Find games** keeps you in games by itself. `/play` has every option.
    2. On your turn, press **Move** under the board. Only you see your choices, until you press **Confirm**. `/settings confirm` drops that last tap.
    3. Or type the move, which plays at once: `/move ant 17` in Hive, `/move 2 a1` in Night Watch.

    Press **Explore** to try moves in private, and to plan replies. **More** resigns, offers a draw, asks for a takeback and gives you the record. `/board` shows the game again. `/leaderboard` and `/profile` show how everyone is doing, and `/event list` shows the leagues and tournaments here.
    After a game, **Review** finds its turning points. `/puzzle` has a Hive puzzle every day, and with `/play crowd` the whole channel plays by vote.
    New to a game? Learn it by playing, with a button below, or read its rules in the menu.
help-hive =
    ## Hive
    Surround the other queen bee on all six sides, with pieces of either colour, and you win. There is no board: the pieces make their own, the hive.

    On your turn, do one thing:
    - **Place** a new piece. After each side's first, it may touch only your own colour. Your queen must be in by your fourth turn.
    - **Move** a piece, once your queen is in. Each bug moves in its own way: see its page in the menu.

    Two rules bind every bug:
    - **One hive.** You cannot lift a piece if that would split the hive, even for a moment. So you can pin a piece by hanging one of yours on it.
    - **No squeezing.** A piece that slides cannot pass between two pieces.

    If you have no move, I pass for you. Surrounding both queens at once, or reaching the same position a third time, is a draw.

    On my boards, numbers mark where a piece could go. Those on top of a piece are listed under the hive. The pips on a piece tell it from its twins: ant 2 has two. A gold ring is the last move's end, a dashed ring its start, and red dots mark a piece that threw another.
    .alt = A finished game: Black's queen has a piece on each of her six sides.
help-dots = In the picture, the dots are where White's { $bug } can go.
help-queen = She is slow, so give her room early: once she is pinned, she cannot run.
help-spider = It keeps touching the hive all the way, so it usually has just two places to go.
help-beetle = Whatever it covers cannot move, and the stack takes the beetle's colour. It can drop into holes that nothing could slide into.
help-grasshopper = It must jump at least one piece. It does not slide, so it can fill a hole.
help-ant = It cannot get through a narrow gap. It is the best piece for pinning others.
help-mosquito = Next to a pillbug it can throw, too. Another mosquito gives it nothing. It is an expansion.
help-ladybug = It never stays on top, but it can reach holes. It is an expansion.
help-pillbug = To throw, choose the pillbug and then its neighbour. It can throw either colour, even while it is pinned, but not a piece that is in a stack, that holds the hive together, or that has just moved. A thrown piece rests for a turn. It is an expansion.
    .alt = In the picture, the dots are where White's pillbug can throw Black's queen.
help-nightwatch =
    ## Night Watch of Hydrangea
    Two to four players each fill a 4×4 watch with member cards. Every card has a **race**, a **weapon** and a **faith**.

    1. Arrange your first four cards in the middle of your watch.
    2. On your turn, take one of the four cards on offer, and put it on any empty cell. The cards behind the arrow come next.
    3. When a card completes one of the twelve **areas** (a row, a column or a corner 2×2 block), look at each trait. It matches if its four values are **all the same** or **all different**.

    - One match: take the top score card from that trait's pile.
    - Two: take from either pile, and a medal.
    - Three: take from any pile, and two medals.

    Each pile runs from 15 down to 1, so early scores are worth more. A medal is 5 points, and there are only 20.
    When every watch is full the highest total wins, and a tie goes to the later player. Totals stay hidden until then, but `/board` shows you your own. Under each name are the score cards and medals held, and a blue dot marks the last card placed.
    .alt = The four races, weapons and faiths; the twelve areas, which are four rows, four columns and four corner blocks; and a row of four cards in which two traits match.

help-clocks =
    ## Clocks and reminders
    `/play` takes a `clock`: a time for each move (`3d`, `12h`, `10m`), a bank that each move adds to (`3d+1d` or `10m+5s`, up to twice its start), a bank for the whole game (`14d+0`), or `none`.
    - In a rated game, running out of time loses. Otherwise the others choose whether to claim it.
    - With no clock, 30 days without a move forfeits.
    - Your clock stands still while I am offline, or cannot post in the channel.

    I remind you at half time and once more near the end, or daily with no clock. `/settings` has quiet hours, silent pings in them, reminders by DM, and 21 days of vacation a year.
    `/games` lists what is waiting for you: in a DM with me, in every server. In Hive, `/draw` and `/undo` ask your opponent first.

help-events =
    ## Events
    An event is a **league** (all play all, in divisions), a **knock-out** or a **Swiss** (each round pairs those with like scores). Press **Join** on its card, or find one with `/event list`.
    - Your games start by themselves, each in its own thread, and I ping you when it is your move. They do not count towards your limits.
    - A win is 1 point and a draw is ½. At a larger table, you score the share of your rivals that you outrank.
    - Make your first move within 3 days, or within the clock if that is shorter. Otherwise you forfeit the point, and if you miss a whole round you are withdrawn.
    - `/event show` has the table, your games, and who is being waited for. `/event leave` gives up your open games.

    Admins, and the role chosen with `/admin organisers`, open one with `/event create`. It then runs by itself. With `at`, a Swiss or a knock-out is a club night, played in one evening. `/event edit` changes an event, and **Manage**, on its card, adds or replaces players, gives time, nudges and rules. Anyone can get its results with `/event export`.
