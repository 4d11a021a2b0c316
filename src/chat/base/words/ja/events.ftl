# Events: leagues, knock-outs and Swiss tournaments.

## Commands

command-event = リーグ戦・トーナメント・スイス式の大会
    .name = 大会
command-event-create = このチャンネルで大会を開きます（管理者・運営向け）
    .name = 作成
    .name-option = 大会の名前
    .game = どのゲームか
    .format = 組み合わせの方式
    .at = 開始時刻：19:30、土 14:00、2027-03-06 14:00。スイス式とトーナメントは、早指しの対局会になります
    .clock = 1手の持ち時間（3d）か、対局全体の持ち時間（3d+1d）。既定：14d+0（対局会は15m+10s）
    .rated = { command-play-hive.rated }
    .expansions = ハイブ：拡張の駒
    .opening = ハイブ：最初の駒に女王蜂を置けるかどうか（既定：置けない）
    .players = 夜警のスイス式：1卓の人数（既定：2）
    .games = 1組あたりの局数（既定：先後を入れ替えて2局。3人以上の卓と対局会は1局）
    .rounds = スイス式：回戦の数（既定：人数に応じて決まります）
    .division = リーグ戦：1つの部のおおよその人数（既定：6）
    .seats = 定員（既定：256）
    .starts = 何日後に自動で開始するか（既定：7）
    .repeat = リーグ戦：昇格・降格をして、次のシーズンを自動で開きます
    .takebacks = ハイブ：合意による待ったを認めるかどうか（既定：認めない）
    .vacation = 休暇で時計を止めるかどうか（既定：止めない）
    .seeds = ユーザー名のCSVファイル。シード順に並べるか、シード・レートの列をつけます（既定：レート順）
command-event-edit = 開始前の大会の内容を変更します。このチャンネルへの移動もできます（管理者・運営向け）
    .name = 編集
    .event = { command-event-join.event }
    .here = 大会をこのチャンネルへ移します（開始後も可）
    .name-option = { command-event-create.name-option }
    .at = 開始時刻（自分のタイムゾーン）：19:30、土 14:00、2027-03-06 14:00
    .clock = 1手の持ち時間（3d）か、対局全体の持ち時間（3d+1d）
    .rated = レート戦にするかどうか
    .expansions = { command-event-create.expansions }
    .opening = ハイブ：最初の駒に女王蜂を置けるかどうか
    .players = 夜警のスイス式：1卓の人数
    .games = 1組あたりの局数
    .rounds = スイス式：回戦の数
    .division = リーグ戦：1つの部のおおよその人数
    .seats = 定員
    .starts = 今から何日後に自動で開始するか
    .repeat = { command-event-create.repeat }
    .takebacks = ハイブ：合意による待ったを認めるかどうか
    .vacation = 休暇で時計を止めるかどうか
    .seeds = ユーザー名のCSVファイル（シード順、またはシード・レートの列つき）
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
option-at = 開始時刻
option-here = ここへ移動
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
event-terms-club-night = **対局会**：開始前の15分間にチェックインしてください。しないと出場できません。各回戦は、前の回戦が終わりしだい始まります。
event-checking-in = **チェックイン受付中**（現在{ $count }人）
event-unlisted = シード表にないため、その後ろにレート順で並ぶ人：{ $names }
event-terms-absence = { $time }以内に最初の手がなければ不戦敗です。その回で1手もプレイしないと、棄権扱いになります。
event-terms-absence-league = { $time }以内に最初の手がなければ不戦敗です。全対局を通して1手もプレイしないと、棄権扱いになります。
event-starts = 開始：{ $when }
event-carried-over = 前の期を終えた人は自動で登録されます。辞退すると部の枠はなくなり、後の期に戻るときは一番下の部からになります。
event-entrants = 参加者：{ $count }人（最少{ $least }人・定員{ $most }人）
event-players = { $count }人
event-under-way = 開催中
event-round-of = { $round }回戦（全{ $rounds }回戦）
event-games-left = 未決着{ $count }局
event-late-entry = { $round }回戦が終わるまでは、途中から参加できます。
event-stall-threads = ⏸️ このサーバーのアクティブなスレッドがDiscordの上限に達したため、{ $count }局が開始を待っています。ほかのスレッドが終了するかアーカイブされると始まります。それまで時計は進みません。
event-stall-forbidden = ⏸️ ここでスレッドを作成できないため、{ $count }局が開始を待っています。管理者は、このボットに**公開スレッドの作成**の権限があるか確認してください。数分ごとに再試行します。それまで時計は進みません。
event-stall-limited = ⏸️ Discordがスレッドの作成を一時的に制限しているため、{ $count }局が開始を待っています。{ $when }に作成を再開します。始まっていない対局の時計は進みません。
event-is-over = 大会は終了しました。
event-is-cancelled = 大会は中止になりました。
event-division-winner = 🏅 { $number }部優勝：{ $text }
event-no-podium = 棄権していない参加者に勝点を得た人がいないため、表彰はありません。
button-event-leave = 辞退する
button-event-check-in = チェックイン
button-event-sit-out = 今期は休む
button-event-manage = 運営メニュー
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
event-time-in-utc = タイムゾーンが未設定のため、時刻をUTCとして読みました。違う場合は `/設定 タイムゾーン` で設定してから、`/大会 編集` で時刻を指定し直してください。
event-joined = { $event }に参加登録しました。開始は{ $when }です（運営が早める場合があります）。手番が来たらお知らせします。
event-joined-club-night = { $event }に参加登録しました。開始は{ $when }です。15分前にお知らせしますので、出場するにはチェックインしてください。
event-checked-in = { $event }にチェックインしました。開始は{ $when }です。手番が来たらお知らせします。
event-sitting-out = { $event }は休場します。次の期には自動で登録され、枠があれば同じ部に戻ります。やはり出場する場合は、開始前に「参加する」を押してください。
event-leaving-league = 次の期には登録されません。改めて参加する場合は、一番下の部からになります。
event-would-be-left-out = チェックインしていない{ $count }人は出場できません。
event-joined-late = { $event }に、{ $round }回戦から参加します。手番が来たらお知らせします。
event-you-left = { $event }への参加を辞退しました。
event-you-removed = { $name }を大会から除外しました。
confirm-event-leave = { $event }を辞退しますか？ 大会は始まっているため、未決着の対局は負けになります（進行中の対局は投了、それ以外は不戦敗）。勝点は残りますが、順位は残っている全員より下になり、表彰の対象外です。対局は元に戻せません。
confirm-event-bar = { $name }を{ $event }から除外しますか？ この大会には再び参加できなくなります。
confirm-event-remove = { $name }を{ $event }から除外しますか？ 進行中の対局は投了、それ以外は不戦敗になります。表彰の対象外となり、この大会には再び参加できません。元には戻せません。
confirm-event-start = { $event }を{ $count }人で今すぐ開始しますか？ 最初の対局がすぐに始まります。元には戻せません。
confirm-event-cancel = { $event }を中止しますか？ まだ始まっていないので、対局への影響はありません。元には戻せません。
confirm-event-cancel-started = { $event }を中止しますか？ 未決着の対局はレート変動なしで中止となり、表彰も行いません。終了済みの対局のレートはそのままです。元には戻せません。
event-no-more-seasons = 以後の期も開かれません。
confirm-event-ruling = 対局番号{ $number }を「{ $ruling }」として扱いますか？ { event-ruling-is-final }
confirm-match-ruling = { $game }
    この対戦の全局を「{ $ruling }」として扱いますか？ { event-ruling-is-final }
event-ruling-is-final = これにより、次の対局や次の期の募集が始まるか、1手もプレイしていない人が棄権扱いになります。元に戻せなくなる場合があります。
confirm-end-event-game = 対局番号{ $number }をレート変動なしで強制終了しますか？ 大会の対局なので全員0点となり、大会は先へ進みます。勝点を与える場合は、先に `/大会 裁定` を使ってください。元には戻せません。
confirm-end-ruled-game = 対局番号{ $number }をレート変動なしで強制終了しますか？ 大会では裁定がそのまま有効です。元には戻せません。
event-changed = 確認の間に大会の状況が変わったため、何も行っていません。

## News

event-started = { $count }人で開幕しました。対局ごとにスレッドを作り、手番が来たらメンションでお知らせします。最初の手は{ $time }以内にプレイしてください。
event-unused-seeds = シード表のうち{ $count }人は、参加者の中に見つかりませんでした。
event-called = { $names }
    今期は{ $when }に始まります。出場できない場合は「今期は休む」を押すと、部の枠を残したまま休場できます。
event-called-first = { $names }
    今期は{ $when }に始まります。出場できない場合は、今のうちに参加を取り消してください。
event-called-to-check-in = { $names }
    { $when }に始まります。今すぐチェックインしてください。しないと出場できません。
event-left-out = チェックインがなかったため不出場：{ $names }
event-moved-up = { $names }
    参加者の増減で上の部に空きができたため、前の期の結果より上の部での出場になります。
event-moved-down = { $names }
    参加者の増減で各部の人数を調整したため、前の期の結果より下の部での出場になります。
event-pairings = **{ $round }**の組み合わせ
event-byes = 不戦勝：{ $names }
event-won-on-seed = { $winner }と{ $loser }は再試合でも同点のため、シード上位の{ $winner }の勝ちになります。
event-paired = { $round }回戦の組み合わせが決まりました。
event-paired-bye = { $round }回戦の組み合わせが決まりました。{ $name }は不戦勝です。
event-left = { $name }が大会を辞退しました。
event-removed = { $name }は運営により大会から除外されました。
event-absent = { $name }は1手もプレイしないまま回戦を終えたため、棄権扱いになりました。
event-absent-league = { $name }は全対局を通して1手もプレイしなかったため、棄権扱いになりました。
event-reinstated = 裁定により欠場が解消されたため、{ $name }の棄権扱いを取り消しました。
event-ruled = { $game }
    { $admin }が、この対局を「{ $ruling }」と裁定しました。レートには影響しません。
event-ruled-live = 対局そのものは続いています。最後までプレイするか、`/管理 強制終了` で終了できます。
event-unruled = { $game }
    { $admin }が裁定を取り消しました。対局どおりの結果になります。
event-ruled-on-match = { $game }
    { $admin }が、この対戦の全局を「{ $ruling }」と裁定しました。レートには影響しません。
event-unruled-match = { $game }
    { $admin }がこの対戦の裁定を取り消しました。対局どおりの結果になります。
event-edited = { $admin }が大会の内容を変更しました。現在の内容は次のとおりです。
event-reseeded = { $admin }がシード表を設定しました。
event-reseeded-newcomers = { $admin }がシード表を設定しました。前期の出場者は前期の順位で決まるため、この表は新規参加者の順番にだけ使われます。
event-relocated = { $admin }が大会をこのチャンネルへ移しました。
event-added = { $admin }が{ $name }を参加登録しました。
event-replaced = { $admin }が、{ $old }に代えて{ $new }を出場させました。
event-extended = { $admin }が、{ $names }の対戦の持ち時間を{ $time }延長しました。
event-extended-all = { $admin }が、進行中のすべての対局の持ち時間を{ $time }延長しました。
event-nudged = { $admin }からのお知らせです。次の対局で、あなたの手を待っています。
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
event-followed = 大会の移動にともない、対局をここで続けます：{ $game }
event-game-extended = 運営が持ち時間を{ $time }延長しました。
event-player-replaced = 運営が対局者を交代させたため、新しいスレッドでやり直します。
event-forfeited = { $why }大会では{ $winner }の不戦勝になります（本人も欠場だった場合を除きます）。レートは変動しません。
event-forfeited-to-stand-in = { $departed }全員が最初の手を終える前なので、勝点0（レート変動なし）となり、残りの手番は代理がプレイします。
event-aborted = { aborted }運営の裁定がなければ、大会では全員0点です。
event-ruling-stands = 大会では、この対局への運営の裁定がそのまま有効です。

## Refusals

event-organisers-only = この操作ができるのは、「サーバー管理」の権限か、`/管理 運営ロール` で設定されたロールを持つメンバーだけです。
event-needs-channel = 対局ごとにスレッドを作るため、大会はテキストチャンネルで開いてください。ここではスレッドを作れません。
event-bad-name = 大会の名前は1〜{ $most }文字にしてください。「#」と数字だけの名前は使えません。
event-name-taken = このサーバーには、同じ名前の大会がすでに開かれています。
event-time-unreadable = 「{ $text }」を時刻として読み取れません。`19:30`、`土 14:00`、`2027-03-06 14:00` のように書いてください。
event-at-or-starts = `開始時刻` と `開始までの日数` は、どちらか一方だけを指定してください。
event-start-out-of-range = 指定された時刻は{ $when }です。開始は、今から{ $most }日以内にしてください。
event-edit-nothing = 変更するオプションを1つ以上指定してください。
event-seats-taken = すでに{ $count }人が登録しているため、`定員` をそれより少なくできません。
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
event-they-are-in = { $name }はすでにこの大会に参加しています。
event-no-seasons = この大会には次の期がありません。「辞退する」を使ってください。
event-has-played = その人はこの大会ですでにプレイしているため、交代できません。除外はできます。
event-too-late-to-replace = その人の対局をもとに次の回戦が組まれているため、交代できません。
event-table-went-on = 同じ卓の人たちがすでに対局を進めているため、交代できません。
event-nothing-in-play = 延長できる進行中の対局がありません。
event-nobody-late = 遅れている人はいません。手番から3日（持ち時間の半分のほうが短ければその時間）が過ぎると、催促できます。
event-knocked-out = すでに敗退しているため、辞退の必要はありません。
event-which-game = 対局の `番号` を指定するか、その対局のスレッドで使ってください。
event-not-its-game = 対局番号{ $number }は大会の対局ではありません。
event-needs-winner = 勝ちにする場合は、`プレイヤー` で勝者を指定してください。
event-has-no-winner = `プレイヤー` を指定できるのは勝ちの場合だけです。
event-winner-not-in-game = その人は対局番号{ $number }の対局者ではありません。
event-not-ruled = その対局には、取り消す裁定がありません。
event-replay-depends = その結果で同点となり再試合が始まっているため、もう変更できません。再試合のほうは裁定できます。
event-next-match-depends = その結果をもとに次の回戦の対戦が組まれているため、もう変更できません。

## Seed lists and other sheets

seeds-read = シード表から{ $count }人を、次の順で読み込みました：{ $order }
    各自の参加登録は必要です。表にない参加者は、大会の案内に表示されます。
seeds-in-doubt = 次の質問に答えるまで、このシード表は使われません。
seeds-which-order = **シードの順番は、どれで決めますか？**
seeds-by-rows = 行の並び順
seeds-lowest-first = { $column }の小さい順
seeds-highest-first = { $column }の大きい順
sheet-which-names = **Discordのユーザー名は、どの列ですか？**
sheet-preview = - **{ $label }**：{ $samples }
sheet-refused = ファイルを読み込めなかったため、何も行っていません。{ $why }
sheet-empty = ユーザー名が1つもありません。
sheet-too-long = 読み込めるのは{ $most }人まで、ファイルは1MBまでです。
sheet-not-text = テキストファイルではありません。表計算ソフトでCSV形式で保存してください。
sheet-no-ratings = レートの列がありません。レートの列に「レート」という見出しを付けてください。
sheet-not-a-username = { $row }行目の「{ $text }」はDiscordのユーザー名ではありません。表示名ではなくユーザー名を書いてください。
sheet-not-a-number = { $row }行目の「{ $text }」が数字ではありません。
sheet-not-a-rating = { $row }行目の「{ $text }」は、1〜{ $most }のレートではありません。レートがない人は空欄にしてください。
sheet-repeated = { $row }行目の「{ $text }」が重複しています。
sheet-gone = そのファイルは、使用済みか保存期間が過ぎたため、もうありません。必要ならもう一度アップロードしてください。

## The organisers' panel

manage-seeds = **シード順**　参加者を選ぶと、交代・除外や、その人の対戦の操作ができます。
manage-seeds-ended = **シード順**　参加者を選ぶと、その人の対戦を裁定できます。
manage-seeds-so-far = **いま開始した場合のシード順**　シード表や条件は `/大会 編集` で変更できます。
manage-no-entrants = まだ参加者がいません。
manage-unlisted = シード表になし
manage-not-checked-in = 未チェックイン
manage-replacing = 1手もプレイしていない間は交代できます。選んだ人がすぐに同じシードに入り、対局はすべて最初からやり直します。
manage-ruling = 裁定はこの対戦の全局に適用されます。レートには影響しません。
manage-by-ruling = { $points }（裁定）
manage-how-much-time = { $game }
    この対戦の持ち時間をどれだけ延長しますか？ 元には戻せません。
manage-how-much-time-for-all = 進行中のすべての対局の持ち時間を、どれだけ延長しますか？ 元には戻せません。
manage-done = ✅ 受け付けました。大会のチャンネルでお知らせします。
manage-menu-players = 参加者を選ぶ…
manage-menu-add = 参加者を追加…
manage-menu-replace = 交代する人を選ぶ…
manage-menu-matches = 対戦を選ぶ（裁定・延長）…
button-manage-nudge = 遅れている人に催促
button-manage-time = 時間を延長
button-manage-time-for-all = 全対局の時間を延長
button-manage-remove = 除外する
button-manage-win = { $name }の勝ち
