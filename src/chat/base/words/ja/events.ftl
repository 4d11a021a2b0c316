# Events: leagues, knock-outs and Swiss tournaments.

## Commands

command-event = リーグ戦・トーナメント・スイス式の大会
    .name = 大会
command-event-create = このチャンネルで大会を開きます（管理者・運営向け）
    .name = 作成
    .name-option = 大会の名前
    .game = どのゲームか
    .format = 組み合わせの方式
    .clock = 1手の持ち時間（3d）か、対局全体の持ち時間（3d+1d）。既定：14d+0
    .rated = { command-play-hive.rated }
    .expansions = ハイブ：拡張の駒
    .opening = ハイブ：最初の駒に女王蜂を置けるかどうか（既定：置けない）
    .players = 夜警のスイス式：1卓の人数（既定：2）
    .games = 1組あたりの局数（既定：先後を入れ替えて2局。3人以上の卓は1局）
    .rounds = スイス式：回戦の数（既定：人数に応じて決まります）
    .division = リーグ戦：1つの部のおおよその人数（既定：6）
    .seats = 定員（既定：256）
    .starts = 何日後に自動で開始するか（既定：7）
    .repeat = リーグ戦：昇格・降格をして、次のシーズンを自動で開きます
    .takebacks = ハイブ：合意による待ったを認めるかどうか（既定：認めない）
    .vacation = 休暇で時計を止めるかどうか（既定：止めない）
    .seeds = シード順にユーザー名を並べたCSVファイル（既定：レート順）
command-event-join = 大会に参加します
    .name = 参加
    .event = どの大会か。このチャンネルの大会なら省略できます
command-event-leave = 大会への参加を辞退します
    .name = 辞退
    .event = { command-event-join.event }
command-event-show = 順位表、自分の対局、誰の手を待っているかを表示します
    .name = 表示
    .event = { command-event-join.event }
command-event-list = このサーバーの大会を一覧します
    .name = 一覧
command-event-export = 大会の対局結果と順位をCSVファイルで受け取ります
    .name = 書き出し
    .event = { command-event-join.event }
command-event-start = 大会を今すぐ開始します（管理者・運営向け）
    .name = 開始
    .event = { command-event-join.event }
command-event-cancel = 大会を中止します（管理者・運営向け）
    .name = 中止
    .event = { command-event-join.event }
command-event-remove = 参加者を大会から除外します（管理者・運営向け）
    .name = 除外
    .player = 除外する人
    .event = { command-event-join.event }
command-event-result = 大会の対局の結果を裁定します（管理者・運営向け）
    .name = 裁定
    .outcome = どの結果として扱うか
    .number = 対局番号。このスレッドの対局なら省略できます
    .player = 勝ちの場合の勝者
command-admin-organisers = 管理者のほかに大会を運営できるロールを設定します
    .name = 運営ロール
    .role = ロール。省略すると管理者だけになります
option-name = 名前
option-format = 形式
option-rounds = 回戦数
option-division = 部の人数
option-seats = 定員
option-starts = 開始までの日数
option-repeat = 繰り返し
option-seeds = シード
option-event = 大会
option-outcome = 結果
option-role = ロール
choice-events = 大会
choice-league = リーグ戦
choice-knockout = トーナメント
choice-swiss = スイス式
choice-win = 1人の勝ち
choice-draw = 引き分け
choice-forfeit = 全員0点
choice-played = 対局どおり（裁定を取り消す）
admin-set-organisers = { $admin }が、{ $role }に大会の運営を任せました。
admin-set-no-organisers = { $admin }が、大会の運営を管理者だけにしました。

## The card

event-number = 大会#{ $number }
event-season = { $name } 第{ $season }期
event-closed = { $name }（終了）
event-pairing = { $games ->
        [1] 1組につき1局
       *[other] 1組につき手番を入れ替えて2局
    }
event-rounds = { $rounds ->
        [0] 回戦数は人数に応じて決定
       *[other] 全{ $rounds }回戦
    }
event-terms-league = **リーグ戦**：約{ $size }人の部ごとに、総当たりを同時に行います（{ event-pairing }）。同点の場合は、直接対決、SB（ソネボーン・ベルガー）、後手での勝ち数の順で比べます。
event-terms-knockout = **トーナメント**：{ event-pairing }。同点なら一度だけ再試合を行い、それでも同点ならシード上位が勝ち上がります。
event-terms-swiss = **スイス式**（{ event-rounds }）：{ event-pairing }。対戦相手がいない回は不戦勝です。同点の場合は、ブッフホルツ、SB（ソネボーン・ベルガー）の順で比べます。
event-terms-tables = **スイス式**（{ event-rounds }）：最大{ $size }人の卓で{ $games }局ずつ行い、上回った相手の割合が勝点になります。同点の場合は、ブッフホルツ、SB（ソネボーン・ベルガー）の順で比べます。
event-terms-repeats = 終了後は次の期が自動で開かれます。上位2人が昇格、下位2人が降格し（小さい部は1人）、新しい参加者は一番下の部から始めます。
event-terms-absence = { $time }以内に最初の手がなければ不戦敗です。その回で1手もプレイしないと、棄権扱いになります。
event-terms-absence-league = { $time }以内に最初の手がなければ不戦敗です。どの対局でも1手もプレイしないと、棄権扱いになります。
event-starts = 開始：{ $when }
event-carried-over = 前の期に対局した人は自動で登録されます。辞退すると、いまの部の枠はなくなります。
event-entrants = 参加者：{ $count }人（最少{ $least }人・定員{ $most }人）
event-players = { $count }人
event-under-way = 開催中
event-round-of = { $round }回戦（全{ $rounds }回戦）
event-games-left = 未決着{ $count }局
event-late-entry = { $round }回戦が終わるまでは、途中から参加できます。
event-stall-threads = ⏸️ このサーバーのアクティブなスレッドがDiscordの上限に達したため、{ $count }局が開始を待っています。ほかのスレッドが終了するかアーカイブされると始まります。それまで時計は進みません。
event-stall-forbidden = ⏸️ ここでスレッドを作成できないため、{ $count }局が開始を待っています。管理者は、このボットに**公開スレッドの作成**の権限があるか確認してください。数分ごとに再試行します。それまで時計は進みません。
event-is-over = 大会は終了しました。
event-is-cancelled = 大会は中止になりました。
event-division-winner = 🏅 { $number }部優勝：{ $text }
event-no-podium = 上位の参加者が全員、欠場または除外となったため、表彰はありません。
button-event-leave = 辞退する
button-event-mine = 自分の対局
button-event-show = 大会の状況を見る
event-menu = 大会を選んで表示…
event-menu-pages = ページを選ぶ…

## Tables and brackets

event-division = { $number }部
event-places = { $first }〜{ $last }位
event-bracket-part = { $parts ->
        [1] { $round }から
       *[other] { $round }から・第{ $part }ブロック
    }
event-round = { $round }回戦
event-quarter-final = 準々決勝
event-semi-final = 準決勝
event-final = 決勝
event-replay = { $round }（同点による再試合）
event-column-sonneborn-berger = SB
event-column-buchholz = BH
event-row = { $rank ->
        [0] { $name }：勝点{ $points }
       *[other] { $rank }位 { $name }：勝点{ $points }
    }
event-withdrawn = 棄権
event-wins = { $side }（勝ち）
event-side-withdrawn = { $side }（棄権）

## /event show

event-your-games = **あなたの対局**
event-your-games-out = **あなたはこの大会を棄権しています。**
event-no-games-yet = あなたの対局はまだありません。始まったらお知らせします。
event-scored = 勝点{ $points }
event-scored-unplayed = 勝点{ $points }（不戦・中止）
event-scored-ruled = 勝点{ $points }（裁定）
event-awaiting-thread = スレッドの作成待ち
event-waiting-for = **長く待っている手番**
event-taken = { $time }経過
event-due = 期限は{ $when }
event-none = このサーバーにはまだ大会がありません。管理者か運営が `/大会 作成` で開けます。
event-exported = { $event }の現時点の対局結果と順位です。

## Answers and questions

event-created = { $event }の募集を始めました。案内をこのチャンネルに投稿します。{ $when }に自動で始まります（`/大会 開始` で前倒しできます）。自分も出る場合は「参加する」を押してください。
event-seeds-read = シード表から{ $count }人のユーザー名を読み込みました（先頭は{ $first }）。各自の参加登録は必要です。表にない人は、その後ろにレート順で並びます。
event-joined = { $event }に参加登録しました。開始は{ $when }です（運営が早める場合があります）。手番が来たらお知らせします。
event-joined-late = { $event }に、{ $round }回戦から参加します。手番が来たらお知らせします。
event-you-left = { $event }への参加を辞退しました。
event-you-removed = { $name }を大会から除外しました。
confirm-event-leave = { $event }を辞退しますか？ 大会は始まっているため、未決着の対局は負けになります（進行中の対局は投了、それ以外は不戦敗）。これまでの結果は残ります。対局は元に戻せません。
confirm-event-bar = { $name }を{ $event }から除外しますか？ この大会には再び参加できなくなります。
confirm-event-remove = { $name }を{ $event }から除外しますか？ 進行中の対局は投了、それ以外は不戦敗になります。表彰の対象外となり、この大会には再び参加できません。元には戻せません。
confirm-event-start = { $event }を{ $count }人で今すぐ開始しますか？ 最初の対局がすぐに始まります。元には戻せません。
confirm-event-cancel = { $event }を中止しますか？ まだ始まっていないので、対局への影響はありません。元には戻せません。
confirm-event-cancel-started = { $event }を中止しますか？ 未決着の対局はレート変動なしで中止となり、表彰も行いません。終了済みの対局のレートはそのままです。元には戻せません。
event-no-more-seasons = 以後の期も開かれません。
confirm-event-ruling = 対局番号{ $number }を「{ $ruling }」として扱いますか？ これにより次の対局（リーグ戦では次の期の募集）が始まり、元には戻せません。トーナメントでは、この裁定も取り消せなくなります。
confirm-end-event-game = 対局番号{ $number }をレート変動なしで強制終了しますか？ 大会の対局なので全員0点となり、大会は先へ進みます。勝点を与える場合は、先に `/大会 裁定` を使ってください。元には戻せません。
confirm-end-ruled-game = 対局番号{ $number }をレート変動なしで強制終了しますか？ 大会では裁定がそのまま有効です。元には戻せません。
event-changed = 確認の間に大会の状況が変わったため、何も行っていません。

## News

event-started = { $count }人で開幕しました。対局ごとにスレッドを作り、手番が来たらメンションでお知らせします。最初の手は{ $time }以内にプレイしてください。
event-unused-seeds = シード表のうち{ $count }人は、参加者の中に見つかりませんでした。
event-paired = { $round }回戦の組み合わせが決まりました。
event-paired-bye = { $round }回戦の組み合わせが決まりました。{ $name }は不戦勝です。
event-left = { $name }が大会を辞退しました。
event-removed = { $name }は運営により大会から除外されました。
event-absent = { $name }はその回で1手もプレイしなかったため、棄権扱いになりました。
event-absent-league = { $name }はどの対局でも1手もプレイしなかったため、棄権扱いになりました。
event-reinstated = 裁定により欠場が解消されたため、{ $name }の棄権扱いを取り消しました。
event-ruled = { $game }
    { $admin }が、この対局を「{ $ruling }」と裁定しました。レートには影響しません。
event-ruled-live = 対局そのものは続いています。最後までプレイするか、`/管理 強制終了` で終了できます。
event-unruled = { $game }
    { $admin }が裁定を取り消しました。対局どおりの結果になります。
event-ruling-win = { $name }の勝ち
event-ruling-draw = 引き分け
event-ruling-forfeit = 全員0点
event-ruling-played = 対局どおり
event-finished = 🎉 最終結果です。
event-reopened = 未決着の対局ができたため、表彰はいったん保留になります。
event-cancelled = { $admin }が大会を中止しました。
event-cancelled-too-few = 開始時刻になりましたが、参加者が{ $least }人に満たないため中止します。
event-void-note = 大会の順位表は変わっていません。変更するには `/大会 裁定` を使います。

## In an event's games

event-first-move = この最初の手が期限を過ぎると、不戦敗になります。
event-departed = { $name }は大会を棄権しました。
event-forfeited = { $why }大会では{ $winner }の不戦勝になります。レートは変動しません。
event-forfeited-to-stand-in = { $departed }全員が最初の手を終える前なので、勝点0（レート変動なし）となり、残りの手番は代理がプレイします。
event-aborted = { aborted }運営の裁定がなければ、大会では全員0点です。
event-ruling-stands = 大会では、この対局への運営の裁定がそのまま有効です。

## Refusals

event-organisers-only = この操作ができるのは、「サーバー管理」の権限か、`/管理 運営ロール` で設定されたロールを持つメンバーだけです。
event-needs-channel = 対局ごとにスレッドを作るため、大会はテキストチャンネルで開いてください。ここではスレッドを作れません。
event-bad-name = 大会の名前は1〜{ $most }文字にしてください。「#」と数字だけの名前は使えません。
event-name-taken = このサーバーには、同じ名前の大会がすでに開かれています。
event-too-many = 同時に開ける大会は{ $most }件までです。どれかが終了するか、中止してからにしてください。
event-only-for-hive = `拡張` と `初手` はハイブ用です。夜警では指定しないでください。
event-table-too-large = ハイブは2人用です。`人数` は指定しないでください。
event-needs-clock = 1人のために全体が止まらないよう、大会には持ち時間が必要です。`持ち時間` を省略すると各14日になります。
event-no-takebacks = 夜警に待ったはありません。`待った` は指定しないでください。
event-too-fast-for-vacation = 休暇で止まるのは1日以上の時計だけです。持ち時間を長くするか、`休暇` を指定しないでください。
event-rounds-outside-swiss = `回戦数` を指定できるのはスイス式だけです。リーグ戦とトーナメントでは人数で決まります。
event-tables-outside-swiss = 3人以上の卓を使えるのは、夜警のスイス式だけです。形式を変えるか、`人数` を指定しないでください。
event-divisions-outside-league = `部の人数` を指定できるのはリーグ戦だけです。
event-repeat-outside-league = `繰り返し` を指定できるのはリーグ戦だけです。
event-too-few-seats = その人数の卓には、`定員` が{ $least }人以上必要です。
event-not-found = その大会はこのサーバーにありません。`/大会 一覧` で確認できます。
event-unknown = 「{ $text }」という大会はありません。候補から選ぶか、`/大会 一覧` で確認してください。
event-none-here = このチャンネルに大会はなく、サーバーにも開催中の大会はありません。過去の大会は `/大会 一覧` で見られます。
event-which = `大会` オプションで、どの大会かを指定してください：{ $names }
event-already-started = 大会はすでに始まっています。
event-too-few = 開始には{ $least }人必要ですが、参加者は{ $count }人です。
event-entry-closed = この大会の参加受付は終了しました。
event-full = この大会は定員（{ $most }人）に達しています。
event-already-in = この大会にはすでに参加しています。
event-barred = 運営により除外されたため、この大会には参加できません。
event-not-in = あなたはこの大会に参加していません。
event-they-are-not-in = { $name }はこの大会に参加していないか、すでに敗退・棄権しています。
event-knocked-out = すでに敗退しているため、辞退の必要はありません。
event-which-game = 対局の `番号` を指定するか、その対局のスレッドで使ってください。
event-not-its-game = 対局番号{ $number }は大会の対局ではありません。
event-needs-winner = 勝ちにする場合は、`プレイヤー` で勝者を指定してください。
event-has-no-winner = `プレイヤー` を指定できるのは勝ちの場合だけです。
event-winner-not-in-game = その人は対局番号{ $number }の対局者ではありません。
event-not-ruled = その対局には、取り消す裁定がありません。
event-replay-depends = その結果で同点となり再試合が始まっているため、もう変更できません。再試合のほうは裁定できます。
event-next-match-depends = その結果をもとに次の回戦の対戦が組まれているため、もう変更できません。
seeds-refused = シード表を読み込めなかったため、大会は作成していません。{ $why }
seeds-empty = ユーザー名が1つもありません。
seeds-too-long = シード表は{ $most }人まで、ファイルは1MBまでです。
seeds-not-text = テキストファイルではありません。表計算ソフトでCSV形式で保存してください。
seeds-which-column = 列が複数あります。ユーザー名の列に「ユーザー名」という見出しを付けてください。
seeds-not-a-username = { $row }行目の「{ $text }」はDiscordのユーザー名ではありません。表示名ではなくユーザー名を書いてください。
seeds-not-a-seed = { $row }行目のシード「{ $text }」が数字ではありません。
seeds-repeated = { $row }行目の「{ $text }」が重複しています。
