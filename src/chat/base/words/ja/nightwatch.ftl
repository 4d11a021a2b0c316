# Night Watch of Hydrangea.

nightwatch-race = 人種
nightwatch-weapon = 武器
nightwatch-faith = 信仰
nightwatch-cat = ニャ・タマ人
nightwatch-frog = ケロ・ヨン人
nightwatch-bird = カー・パタ人
nightwatch-deer = コ・パッカ人
nightwatch-sword = 剣
nightwatch-spear = 槍
nightwatch-bow = 弓
nightwatch-staff = 杖
nightwatch-blue = 青い波
nightwatch-red = 赤い太陽
nightwatch-green = 緑の大樹
nightwatch-yellow = 黄色い山
nightwatch-card = { $race }／{ $weapon }／{ $faith }
nightwatch-row = { $row }行目
nightwatch-column = { $column }列
nightwatch-block = { $first }〜{ $last }のブロック
nightwatch-scored = { $area }（{ $traits }）
nightwatch-score-card = { $pile }{ $value }点
nightwatch-medals = 勲章{ $count }枚
nightwatch-gain = { points }（{ $things }）
nightwatch-and = ・
nightwatch-no-points = 得点なし
nightwatch-foretold = 「{ $card }」を{ $cell }に{ $points ->
        [0] 置く（得点なし）
       *[other] 置いて{ nightwatch-gain }
    }

## Announcements

nightwatch-players = { $count }人
nightwatch-open-scores = 得点公開
nightwatch-hidden-scores = 得点は終局まで非公開
nightwatch-arranged = { $name }が最初の4枚を並べました。
nightwatch-placed = { $name }が「{ $card }」を{ $cell }に置きました。
nightwatch-won = { $areas }がそろい、{ $things }で{ $points }点を獲得しました。
nightwatch-won-nothing = { $areas }がそろいましたが、得点はありません。
nightwatch-no-cards-left = { $piles }の山が{ $count ->
        [1] 尽きた
       *[other] どれも尽きた
    }ため、得点カードをもらえないエリアがあります。
nightwatch-no-medals-left = 勲章の残りが足りないため、もらえる枚数が少なくなります。
nightwatch-set-up = { $names }は、最初の団員カード4枚を並べてください。
nightwatch-turn = { $names }の番です（{ $rounds }枚中{ $round }枚目）。
nightwatch-over = すべての夜警団が完成しました。
nightwatch-over-tied = { nightwatch-over }同点の場合は、手番が後のプレイヤーが上位になります。
nightwatch-alt-offer = 取れるカード：{ $offer }。次のカード：{ $coming }。
nightwatch-alt-supply = 得点カード：人種{ $race }、武器{ $weapon }、信仰{ $faith }。勲章は残り{ $medals }枚。
nightwatch-alt-watch = { $name }：{ $cards }。

## Refusals

nightwatch-how-to-arrange = まず4枚のカードを並べてください。b2、c2、b3、c3に置く順に、1〜4の番号を1回ずつ指定します。例：`3 1 4 2`
nightwatch-which-card = 最初に、取るカードの番号（1〜4）を指定してください。例：`2 a1`
nightwatch-which-cell = カードの番号に続けて、a1（左上）〜d4のマスを指定してください。例：`2 a1`
nightwatch-which-pile = 「{ $text }」という山はありません。山は人種・武器・信仰の3つです。
nightwatch-not-arranged = 全員が最初の4枚を並べ終えるまで、カードは取れません。
nightwatch-already-arranged = 最初の4枚はすでに並べてあります。`2 a1` のように、取るカードとマスを指定してください。
nightwatch-occupied = { $cell }にはすでにカードがあります。外周の空きマスを選んでください。
nightwatch-nothing-to-take = そこに置いても特徴のそろうエリアが完成しないため、得点カードは取れません。
nightwatch-pile-empty = { $pile }の山はもう空です。
nightwatch-cannot-take = その取り方はできません。完成したエリア1つにつき、そろった特徴の山から1枚だけ取れます。
nightwatch-wrong-deck = 山札が、その人数の対局で使うカードと一致しません。

## The picker

nightwatch-pick-middle = 手元の4枚を夜警団の中央に並べます。{ $cell }に置くカードを選んでください。
nightwatch-preview-arranged = この配置で夜警団を始めます。
nightwatch-pick-card = 取るカードを選んでください。
nightwatch-pick-cell = 「{ $card }」を置くマスを選んでください。すぐに得点できるマスは、ボタンに点数が出ています。
nightwatch-preview = 「{ $card }」を{ $cell }に置きます。{ $points ->
        [0] 得点は入りません。
       *[other] { $points }点が入ります（{ $things }）。
    }
nightwatch-other-piles = ほかの山から取ることもできます。
