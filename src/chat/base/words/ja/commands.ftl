# A command's value is its description. Its attributes are its name, then its options' descriptions.

command-play = 対局を始めます
    .name = 対局
command-play-hive = ハイブの対局を始めます
    .name = ハイブ
    .opponent = 対戦相手。省略すると誰でも参加できます
    .computer = この強さのコンピューターと対局します。レートは変動しません
    .expansions = 拡張の駒
    .opening = 最初の駒に女王蜂を置けるかどうか
    .colour = 自分の色。白が先手です。棋譜の続きで省略すると手番の側になります
    .clock = 1手の持ち時間（3d・12h）、対局全体の持ち時間と加算（3d+1d・10m+5s・14d+0）、または none
    .thread = 新しいスレッドで対局するかどうか
    .private = 自分だけに見える画面で、コンピューターと時間無制限で対局します
    .hints = 相手がエンジンのヒントを使える回数です。レートは変動しません
    .record = 続きから指す棋譜（UHP・SGF・PGN）。レートは変動しません
    .rated = ランキングに反映するかどうか（既定：する）
    .takebacks = 合意による待ったを認めるかどうか（既定：認める）
    .vacation = 休暇で1日以上の時計を止めるかどうか（既定：止める）
command-play-nightwatch = ハイドレンジアの夜警の対局を始めます
    .name = 夜警
    .players = 自分を含めた人数
    .opponent = 招待する人。残りの席には誰でも参加できます
    .opponent2 = 招待する2人目
    .opponent3 = 招待する3人目
    .computers = コンピューターが入る席の数。レートは変動しません
    .level = コンピューターの強さ
    .scores = 対局中に合計点を公開するかどうか
    .clock = { command-play-hive.clock }
    .thread = { command-play-hive.thread }
    .private = { command-play-hive.private }
    .hints = { command-play-hive.hints }
    .rated = { command-play-hive.rated }
    .takebacks = 夜警に待ったはありません
    .vacation = { command-play-hive.vacation }
command-join = 挑戦を受ける、空席に参加する、または自分の席に戻ります
    .name = 参加
command-move = 手を入力してプレイします
    .name = 指す
    .what = 駒かカード。手の全体を書いてもかまいません
    .where = 盤面に示されたマス
    .take = 夜警：得点カードを取る山。省略すると最高得点になります
command-board = このチャンネルの盤面を自分だけに表示します
    .name = 盤面
command-resign = このチャンネルの対局を投了、または取りやめます
    .name = 投了
command-export = 対局の記録をファイルで受け取ります
    .name = 棋譜
    .number = 対局番号。このチャンネルの対局なら省略できます
    .format = ファイルの形式（既定：テキスト）
command-leaderboard = このサーバーのランキングを表示します
    .name = ランキング
    .game = どのゲームか
    .season = シーズンの番号。通算は all
command-help = 遊び方を表示します
    .name = ヘルプ
    .topic = 読みたい項目

## Option names

option-opponent = 相手
option-opponent2 = 相手2
option-opponent3 = 相手3
option-expansions = 拡張
option-opening = 初手
option-colour = 色
option-record = 棋譜
option-rated = レート戦
option-private = 非公開
option-takebacks = 待った
option-vacation = 休暇
option-players = 人数
option-scores = 得点
option-what = 何を
option-where = どこへ
option-take = 取る山
option-game = ゲーム

## Choices, by their value

choice-hive = ハイブ
choice-nightwatch = ハイドレンジアの夜警
choice-none = なし
choice-M = 蚊
choice-L = テントウムシ
choice-P = ダンゴムシ
choice-ML = 蚊とテントウムシ
choice-MP = 蚊とダンゴムシ
choice-LP = テントウムシとダンゴムシ
choice-MLP = 蚊・テントウムシ・ダンゴムシ
choice-free = 自由：どの駒からでも置けます
choice-tournament = 大会ルール：初手に女王蜂は置けません
choice-white = 白
choice-black = 黒
choice-random = ランダム
choice-hidden = 終局まで非公開
choice-open = 常に公開

## Help topics

option-topic = 項目
choice-start = はじめに
choice-queen = 女王蜂
choice-spider = クモ
choice-beetle = クワガタ
choice-grasshopper = バッタ
choice-ant = アリ
choice-mosquito = 蚊
choice-ladybug = テントウムシ
choice-pillbug = ダンゴムシ

## Computer opponents

option-computer = コンピューター
option-computers = コンピューターの数
option-level = 強さ
option-hints = ヒント
choice-easy = やさしい
choice-medium = ふつう
choice-hard = つよい
choice-best = 最強
choice-1 = レベル1
choice-2 = レベル2
choice-4 = レベル4
choice-5 = レベル5
choice-7 = レベル7
choice-9 = レベル9
