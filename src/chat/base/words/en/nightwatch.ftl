# Night Watch of Hydrangea.

nightwatch-race = race
nightwatch-weapon = weapon
nightwatch-faith = faith
nightwatch-cat = cat
nightwatch-frog = frog
nightwatch-bird = bird
nightwatch-deer = deer
nightwatch-sword = sword
nightwatch-spear = spear
nightwatch-bow = bow
nightwatch-staff = staff
nightwatch-blue = blue wave
nightwatch-red = red sun
nightwatch-green = green tree
nightwatch-yellow = yellow mountain
nightwatch-card = { $race }/{ $weapon }/{ $faith }
nightwatch-row = row { $row }
nightwatch-column = column { $column }
nightwatch-block = block { $first }–{ $last }
nightwatch-scored = { $area } ({ $traits })
nightwatch-score-card = { $pile } { $value }
nightwatch-medals = { $count } { $count ->
        [one] medal
       *[other] medals
    }
nightwatch-gain = { points } ({ $things })
nightwatch-and = {", "}
nightwatch-no-points = no points
nightwatch-foretold = { $card } on { $cell }, for { $points ->
        [0] no points
       *[other] { nightwatch-gain }
    }

## Announcements

nightwatch-players = { $count } players
nightwatch-open-scores = open scores
nightwatch-hidden-scores = scores hidden until the end
nightwatch-arranged = { $name } arranged the first four cards.
nightwatch-placed = { $name } put { $card } on { $cell }.
nightwatch-won = It completes { $areas }, for { nightwatch-gain }.
nightwatch-won-nothing = It completes { $areas }, for no points.
nightwatch-no-cards-left = { $count ->
        [one] An area gets no score card, since the { $piles } pile is empty.
       *[other] An area gets no score card, since its piles are empty: { $piles }.
    }
nightwatch-no-medals-left = The medals have run out, so it gets fewer than it earned.
nightwatch-set-up = { $names }: arrange your first four cards.
nightwatch-turn = { $names } to move (card { $round } of { $rounds }).
nightwatch-over = Every watch is complete.
nightwatch-over-tied = { nightwatch-over } A tie goes to the player later in the turn order.
nightwatch-alt-offer = On offer: { $offer }. Coming: { $coming }.
nightwatch-alt-supply = Piles: race { $race }, weapon { $weapon }, faith { $faith }. Medals left: { $medals }.
nightwatch-alt-watch = { $name }: { $cards }.

## Refusals

nightwatch-how-to-arrange = First arrange your four cards: give the numbers 1 to 4, each once, in the order b2, c2, b3, c3. For example, `3 1 4 2`.
nightwatch-which-card = Start with the number of a card on offer, 1 to 4. For example, `2 a1`.
nightwatch-which-cell = Give a cell from a1 (top left) to d4 after the card. For example, `2 a1`.
nightwatch-which-pile = “{ $text }” is not a pile. The piles are race, weapon and faith.
nightwatch-not-arranged = No card can be taken until everyone has arranged their first four.
nightwatch-already-arranged = Your first four cards are already arranged. Now take a card on offer, like `2 a1`.
nightwatch-occupied = { $cell } already has a card. Choose an empty cell of the outer ring.
nightwatch-nothing-to-take = That card completes no area with a matching trait there, so there is no pile to take from.
nightwatch-pile-empty = The { $pile } pile is empty.
nightwatch-cannot-take = You cannot take those. Each completed area gives one card, from a pile whose trait matches in it.
nightwatch-wrong-deck = The deck must hold exactly the cards of a game for that many players.

## The picker

nightwatch-pick-middle = Your four cards fill the middle of your watch. Which goes on { $cell }?
nightwatch-preview-arranged = This is how your watch would start.
nightwatch-pick-card = Choose a card on offer.
nightwatch-pick-cell = Where does { $card } go? A button with + shows the points that it scores now.
nightwatch-preview = { $card } on { $cell }: { $points ->
        [0] no points
       *[other] { nightwatch-gain }
    }.
nightwatch-other-piles = Or take from other piles:
