//! Phrases that tell what the words around them are about.

use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue::{self, *};
use crate::statement::reader::meaning::Predicate;
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

fn name(parts: &Parts, place: usize) -> Option<String> {
    parts.nth::<Token>(place).map(|token| token.text)
}

fn coordinates(parts: &Parts) -> Option<Cue> {
    let names = parts.all::<Token>().into_iter().filter(|it| it.is(Tag::Name));
    Some(Coordinates {
        names: names.map(|it| it.text).collect(),
        axes: [!parts.has(Tag::Column), !parts.has(Tag::Line)],
    })
}

/// Things that take several lines each, as tests do.
#[rustfmt::skip]
pub(super) const BLOCKS: &[Rule<()>] = &[
    rule("described-on-lines", "fiecare @Telling [ este|e|va|fi|fiind ]+ descris*|dat|data|reprezentat* pe|prin cate? @NumberWord|# linii|randuri", |_| Some(()),
        &["fiecare raft este descris pe două linii"]),
    rule("first-line-of-each", "pentru fiecare @Telling ,? [ [ urmeaza / se da|dau|citesc ] :? [ @Break ]* ]? pe? o|prima @Line &contine|se|este|sunt|cu", |_| Some(()), &["«pentru fiecare traseu, prima linie» conține"]),
    rule("of-a-description", "din|a descrierea|descrierii unui|unei|fiecarui|fiecarei @Telling / descrie succesiv cate un|o", |_| Some(()), &["din descrierea unui graf"]),
    rule("each-with-its-size", "pentru fiecare @Matrix|@Graph|@Tree ,? se da|dau|citeste|citesc", |_| Some(()), &["pentru fiecare matrice se dau"]),
    rule("lines-for-each", "pentru fiecare @Telling ,? [ se|vor|fi|sunt|dau|date|citesc|urmeaza|exista ]+ cate? @NumberWord|# linii|randuri / cate @NumberWord|# linii|randuri pentru fiecare",
        |_| Some(()), &["pentru fiecare cutie urmează două linii", "câte două linii pentru fiecare"]),
    rule("described-so", "fiecare @Telling [ este|e|va|fi|fiind ]+ descris*|dat|data|reprezentat* [ astfel / dupa cum urmeaza / in felul urmator ] :|. @Break? [ pe o|prima / prima / o ] @Line",
        |_| Some(()), &["fiecare poligon este descris astfel: pe o linie"]),
    rule("groups-of-lines", "grupuri de cate? @NumberWord|# linii|randuri / <&urmeaza @Name de? blocuri", |_| Some(()), &["grupuri de câte două linii", "urmează «k blocuri»"]),
    rule("starts-with-a-line", "fiecare @Telling incepe cu &[ o linie ]", |_| Some(()), &["«fiecare descriere începe cu» o linie"]),
];

/// Whether capitals count as small letters.
#[rustfmt::skip]
pub(super) const CASES: &[Rule<()>] = &[
    rule("letter-case", "face|fac distinctie|diferenta intre liter*|majuscule / liter* mari|mici si cele? mari|mici [ @Link ]+ considerate", |_| Some(()),
        &["face distincție între litere"]),
];

/// The contestant's score, and not one that the input gives.
#[rustfmt::skip]
pub(super) const SCORES: &[Rule<()>] = &[
    rule("score", "<!'<|'<=|acelasi punctaj* ![ [ @Plain ]* [ @Verb ]+ un|o? @Numbers|cuprins*|mai|intre|distinct*|sub|cel|depas* / [ @Plain ]* [ @Verb ]+ strict mai / [ @Plain ]* nu depas* ]", |_| Some(()), &["jumătate din «punctaj»"]),
];

#[rustfmt::skip]
pub(super) const OF_LAYOUT: &[Rule<Cue>] = &[
    rule("unspaced", "nesepar*|nedespart* / fara spati* / nu sunt? separate", |_| Some(Unspaced), &["fără spații"]),
    rule("row-by-row", "@Matrix|labirint*|grila|grilei|imagin* / linie cu linie / j - lea @Numbers|@Character / elementele ei|acesteia / ale celei de - a doua", |_| Some(RowByRow), &["matricei"]),
    rule("named-list", "sirul|sirului|vectorul*|matricea|matricei [ de !lungim*|ordin*|dimensiun*|latura|marime|rang @Telling / crescator|descrescator|binar*|simetrica|ordonat|sortat ]? =@Name",
        |it| name(it, 0).filter(|name| name.len() == 1).map(NamedList), &["șirul v", "vectorul de tați t"]),
    rule("list-of", "sir|vector cu|de =@Name de? elemente|numere", |it| name(it, 0).map(ListOf), &["șir cu n elemente"]),
    rule("given-text", "sirul dat|@Name / primul|doilea sir", |_| Some(GivenText), &["șirul dat"]),
    rule("one-thing", "[ afla|gaseste|contine|citeste|tastatura / urmat|urmata de / <&@Ordinal|doua @Line ,|:? / <&pe a? prima|doua|treia ] !descri* &@Telling @Definite", |_| Some(OneThing), &["află codul"]),
    rule("enumerated", "[ <!de|unui|unei|fiecarui|fiecarei|pentru|din|dintre|in|pe|cu|intre|la / <&@Line cu ] [ =@Definite|ziua|ora|anul|numele|prenumele|coordonatele [ !si|respectiv|iar|apoi|precum @Plain|- ]* [ ,? precum? si|respectiv / , ] ]+ \
        <&si|respectiv =@Definite|ziua|ora|anul|numele|prenumele|coordonatele / =coordonatele unui|unei", |it| {
        Some(Enumerated(it.all::<Token>().iter().map(|noun| 1 + usize::from(noun.is(Tag::Point) && noun.is(Tag::Plural))).sum()))
    }, &["ziua, luna și anul", "coordonatele centrului și raza"]),
    rule("coordinates-of-one", "coordonatele =@Telling", |it| ["lui", "ei", "ii"].iter().any(|end| it.tokens[1].key.ends_with(end)).then_some(Enumerated(2)),
        &["coordonatele vizuinii"]),
    rule("owners", "[ celor / <&coordonatele a ] =#|@NumberWord", |it| it.get::<Token>()?.count().filter(|&count| count <= 4).map(Owners), &["celor trei"]),
    rule("closing-value", "incheie*|termina*|opreste|pana|urmate [ !0|zero|1 @Word|-|( ]* =0|zero|zerouri|1 \
        / [ urmat de valoarea|numarul? / ultimul|ultima @Numbers? [ citit* / dintre ele|acestea ]? este|fiind|e / cat timp [ @Plain|@Link ]* diferit* de ] =0|zero &[ ,|) / END ] \
        / ultima|ultimul [ !0|zero|1 @Word ]+ =0|zero &[ [ @Word|@Name|,|- ]* terminat*|sfarsit*|final* ]",
        |it| Some(EndsWith(if it.word()? == "1" { "-1" } else { "0" })), &["termină cu 0"]),
    rule("preamble", "test*|seturi*|set|astfel / $block", |_| Some(Preamble), &["testele"]),
    rule("one-each", "cate un|o|unul|una|unui|unei / elementele|termenii|valorile sirului|vectorului / &@Plural @Size|@Weight", |_| Some(Width(1)), &["câte un", "înălțimile"]),
    rule("pairs", "@Edge|@Point|pozit*|interval*|segment*|capete*|fracti*|perechile", |_| Some(Width(2)), &["muchiile"]),
    rule("triples", "triplet* / @Edge [ @Plain|,|si ]+ @Weight", |_| Some(Width(3)), &["muchiile și costurile"]),
    rule("two-points", "coordonat* [ @Plain ]* colturil*|capetel*|extremitatil*", |_| Some(Width(4)), &["coordonatele colțurilor"]),
    rule("up-to", "1 '<= i '<= $sum / i '= 1 ,? 2? ,? ... ,? $sum", |it| it.get().map(UpTo), &["1 ≤ i ≤ n"]),
    rule("triangle", "triunghi* / linia i [ + 1 / din|dintre urmatoarele|cele @Name linii? ]? [ contin*|are|avand|se|afla|sunt|va|vor|exact ]+ i @Numbers", |_| Some(Triangle), &["triunghiului", "linia i are i numere"]),
    rule("gaps", "&@Plural @Weight|diferentele dintre|intre", |_| Some(OffByOne('-')), &["distanțele dintre"]),
    rule("coefficients", "coeficientii", |_| Some(OffByOne('+')), &["coeficienții"]),
    rule("own-count", "primul|prima @Numbers [ @Plain|@Link ]* [ cate @Plural / numarul de ] / mai intai lungimea|numarul", |_| Some(OwnCount), &["primul număr arată câte valori"]),
    rule("to-the-end", "pana la sfarsitul|finalul|capatul fisierului / pana la eof", |_| Some(ToTheEnd), &["până la sfârșitul fișierului"]),
    rule("so-many-values", "prin cele? =doua|trei|patru &@Plural @Telling", |it| it.get::<Token>()?.count().map(Width), &["prin cele două camere"]),
    rule("every-case", "in|pentru ambele|toate cazuri|cazurile|situatii|cerinte|cerintele / indiferent de", |_| Some(EveryCase), &["în ambele cazuri"]),
    rule("same-case", "acest|acelasi caz / aceasta|aceeasi cerinta|situatie", |_| Some(SameCase), &["în «acest caz»"]),
    rule("values-in-a-case", "[ <&iar|si|@Stop|; / <&si|urmat*|apoi , ] doar|numai? $scope [ ,|atunci|de|si|doar|numai|mai|se|va|afla|gaseste|gasesc|contine|citeste|citesc|fisierul|intrare|file \
        / un|fiecare test [ este format din|dintr -? ]? ]* \
        &[ @NumberWord @Numbers|@WordNoun / @TheNumbers @Name !@Verb|@Comparison / @Name @Stop ]", |_| Some(ValuesInCase), &["urmat«, numai dacă c = 2, de» numărul k"]),
    rule("case-of-values", "<&@Name|@Word|) ,|(? doar|numai? $scope ,|)? &sau|respectiv|iar|;|@Stop", |_| Some(CaseOfValues), &["numărul n«, dacă c = 1,» sau"]),
    rule("values-first", "<&@Stop &[ cele|cei / @Plural|@List|@Matrix ] !numerele|valorile [ @Plain|@Name|,|...|'* ]+ [ sunt|este|se|vor|va|fi ]+ scris*|dat|data|date|afla|gasesc|gasi|gaseste|citesc &pe",
        |_| Some(ValuesFirst), &["n. «Cele n vârste sunt scrise» pe"]),
    rule("next-item", "[ ,? si / , ] &[ @TheNumbers [ [ @Harmless ]* @Name / celor|a / de @Plural @Name ] / @List|@Matrix|@Elements|@Character|@WordNoun|lista|numerele \
        / cele|cei @Name / &@Plural|@Definite @Telling / @NumberWord @Numbers|@Node [ @Harmless ]* @Name ] \
        / <&@Word [ ,? si / , ] &[ @Name ,|si|@Stop ]", |_| Some(NextItem), &["n«,» vârstele copiilor", "n numere «și» k."]),
    rule("name-of-a-value", "<&numarul|valoarea|lungimea|greutatea|suma maxim|maxima|minim|minima &[ @Name !@Plural ] ![ @Name a|al ] / <&si|,|respectiv ordonata &[ @Name / ale|a|unui|@Stop|, ]",
        |_| Some(NameOfValue), &["numărul «minim» k de piese", "abscisa x și «ordonata» y"]),
    rule("instead", "sau|respectiv", |_| Some(Instead), &["n, dacă c = 1, «sau» k"]),
    rule("other-values", "sau|respectiv &[ cate|@NumberWord|#|@Name / @TheNumbers [ @Harmless ]* @Name / @List de ]", |_| Some(OtherValues), &["«sau» numărul natural k"]),
    rule("in-turn", "respectiv", |_| Some(InTurn), &["de lungime n, «respectiv» m"]),
    rule("two-at-a-time", "perechi", |_| Some(Pairs), &["perechi"]),
    rule("many-lines", "mai multe linii|randuri", |_| Some(ManyLines), &["mai multe linii"]),
    rule("so-many-follow", "<&apoi|urmeaza [ cele|cei ]? =@Name de? !@Character|@WordNoun|@Digit @Plural", |it| name(it, 0).map(SoManyFollow), &["apoi «t liste»"]),
    rule("many-tests", "de|cele|descriu|@Name @Tests / fiecar* test|set|caz / $block", |_| Some(ManyTests), &["de teste", "t seturi"]),
    rule("so-many-tests", "contine|afla|sunt cate|exact? !un|o =@NumberWord|# @Tests", |it| it.get::<Token>()?.count().map(Tests), &["conține trei teste"]),
    rule("one-test", "cele|urmeaza @Name|@Word|# @Tests / fiecar* test*|set*|caz* / un|unui test|set|scenariu / $block", |_| Some(OneTest), &["fiecare test"]),
    rule("line-by-line", "linii succesive|consecutive? .|: [ @Break ]* pe? prima", |_| Some(LineByLine), &["linii. Pe prima"]),
    rule("row-contents", "se? va|vor? afla|gasesc|gasi|contine|scrise|prin|forma :? cate? [ !un|o|1 @NumberWord|# @Numbers / valorile|numerele @Name ,|si? @Name ]", |_| Some(RowContents),
        &["se află trei numere", "va conține valorile x și y"]),
    rule("pointing", "<&@Word|@Name|) <!iar|si|citeste|citesc|citi|apoi de pe", |_| Some(Pointing), &["numerele «de pe» a doua linie"]),
    rule("task-choice", "<!din @Task / 1 sau valoarea? 2 / 2 sau valoarea? 3", |_| Some(TaskChoice), &["1 sau 2"]),
];

#[rustfmt::skip]
pub(super) const OF_STRUCTURE: &[Rule<Cue>] = &[
    rule("nodes", "$atom de? &@Plural @Node / <!@Name|si|respectiv $atom [ ,|si? respectiv? @Name ]* [ ,|-|reprez* ]* numarul de? @Node / numarul de @Node $atom",
        |it| it.get::<Term>().filter(|count| count.as_name().is_some()).map(Nodes), &["n vârfuri", "n și m, reprezentând numărul de noduri"]),
    rule("counted", "<!'* =@Name de? &@Plural =@Telling", |it| Some(Counted(name(it, 0)?, it.nth(1)?)), &["n stupi"]),
    rule("one-of-them", "=@Telling [ cu? numarul|indicele|eticheta [ de ordine ]? / numerotat* cu ]? =@Name", |it| Some(OneOf(it.get().filter(|noun: &Token| noun.is(Tag::Definite) || noun.key.ends_with('i'))?, name(it, 1)?)), &["stupul cu numărul p"]),
    rule("the-nth", "al|a =@Name - lea|a =@Telling", |it| Some(OneOf(it.nth(1)?, name(it, 0)?)), &["al k-lea copil"]),
    rule("grid", "$atom de? linii|randuri si|, $atom de? coloane / dimensiun* $atom x|'* $atom / &@Name $atom x|'* $atom de? zone|celule|patrat*|parcele|camere \
        / &@Name $atom si|,? &@Name $atom ,? @Describes dimensiunile \
        / dimensiunile &@Name $atom si|, &@Name $atom ale @Matrix|teren*|labirint*|grilei / dimensiunile @Matrix|teren*|labirint*|grilei [ ,|:|@Introducer ]* &@Name $atom si|,? &@Name $atom \
        / <!@Name|,|si &@Name $atom si|,? &@Name $atom ,|-|( dimensiunile @Matrix|teren*|labirint*|grilei", |it| Some(Grid(it.nth(0)?, it.nth(1)?)),
        &["n linii și m coloane"]),
    rule("named-grid", "@Matrix|labirint*|grila|teren [ dreptunghiular*|de|cu|sah|dimensiun* ]* $atom x|'* $atom", |it| Some(Grid(it.nth(0)?, it.nth(1)?)), &["tablă n x m"]),
    rule("numbered-square", "liniile si coloanele [ @Plain|@Link ]* numerotate [ de la 1 la ] $atom ![ ,? respectiv|si ]", |it| Some(Grid(it.get()?, it.get()?)),
        &["liniile și coloanele sunt numerotate de la 1 la m"]),
    rule("side-of-a-grid", "dimensiunea|latura =@Name a|al tablei|tabloului|matricei|terenului / =@Name , dimensiunea|latura tablei", |it| {
        name(it, 0).map(|side| Grid(Term::name(&side), Term::name(&side)))
    }, &["dimensiunea n a tablei"]),
    rule("chessboard", "tabla de sah ![ de|cu|avand|patrat*|infinit*|dreptunghiular*|@Name|# ]", |_| Some(Grid(Term::number(8), Term::number(8))), &["tablă de șah"]),
    rule("square-grid", "[ patratic*|patrata / <&este un patrat / tabla [ de sah ]? &[ de|cu dimensiun*|latur* ] ] [ de|cu|ordin*|dimensiun*|latur* ]+ $atom !x|'*", |it| Some(Grid(it.get()?, it.get()?)), &["pătratică de ordin n"]),
    rule("factors", "factor* prim* / divizori|divizorii|divizorilor|cmmdc|cmmmc / divizor|multiplu comun", |_| Some(Factors), &["factori primi", "divizorilor"]),
    rule("landmark", "pozitia|locul|start|startul|plecare|sosire|destinati*|iesirea|intrarea|final / unde|care se afla ![ un|o|cate / !@Definite !@Plural @Telling @Stop ]", |_| Some(Landmark), &["poziția", "camera în «care se află» prințesa"]),
    rule("divisor", "[ impartir* [ @Plain|@Name ]* la|prin / modulo / divizibil* cu|prin / multipl* de|lui / multipl* ai|al lui / fracti* @Name '/ / <&#|) '/ ] =@Name !+|-|^",
        |it| name(it, 0).map(Divisor), &["împărțirii lui a la b", "modulo m", "1«/k»"]),
    rule("amounts", "[ @Describes / <&, / fiind ] numarul de / cantitat*|pretul|preturile|varsta|varstele", |_| Some(Amounts), &["reprezentând numărul de", "prețurile"]),
    rule("both-cases", "$cases", |_| Some(BothCases), &["face distincție între litere"]),
    rule("capitals", "=@Name [ @Quote? [ ( [ @Plain ]+ ) ]? ,|sau|si|respectiv @Quote? =@Name ]+", |it| {
        let signs: Vec<String> = it.all::<Token>().into_iter().map(|sign| sign.text).collect();
        signs.iter().all(|sign| matches!(sign.as_bytes(), [b'A'..=b'Z'])).then(|| Capitals(signs.concat()))
    }, &["N, S, E sau V", "S (stânga) sau D"]),
    rule("listed-signs", "&{|@Quote|caracterele|literele $alphabet", |it| {
        let Predicate::Letters(signs) = it.get()? else { return None };
        (signs.len() > 1 && !signs.trim_end_matches('-').contains('-')).then_some(Signs(signs))
    }, &["{'r', 'g', 'v'}", "literele x și y"]),
    rule("sign", "modulul|semnul / valoarea absoluta", |_| Some(Signed), &["modulul"]),
    rule("minus-one", "<&valoarea|cu|prin|apare|este|sau|afla|fi - 1 !@Comparison", |_| Some(MinusOne), &["marcat cu «-1»"]),
    rule("fractions", "fracti*|numitor*", |_| Some(Fractions), &["fracțiile"]),
    rule("base", "in baza =@Name", |it| name(it, 0).map(Base), &["în baza b"]),
    rule("sides", "dau|citesc|cunosc|cunoscand|reprezentand lungimile? laturilor|laturile unui triunghi !@Telling", |_| Some(Sides), &["dau laturile unui triunghi"]),
    rule("school-mark", "[ <!vom|vor|va|se|putem|poate nota !cu|prin|# / note|notele|notelor ] ![ muzical* / de plata ]", |_| Some(Usual(1, 10)), &["notele"]),
    rule("digit", "cifra|cifrei &[ @Name !+|-|'*|, ]", |_| Some(Usual(0, 9)), &["«cifra» x"]),
    rule("time", "moment*|ceas*|ora|orei|ziua|zilei|calendar* / o data &@Stop|,", |_| Some(Time), &["momente"]),
    rule("die", "zar|zarul|zarului|zaruri*", |_| Some(Usual(1, 6)), &["zarului"]),
    rule("weekday", "zi|zile|ziua|zilei a|din? saptaman*", |_| Some(Usual(1, 7)), &["zile a săptămânii"]),
    rule("numbered-kinds", "tipul|culoarea|directia|categoria [ @Plain ]* ( =# -|pentru [ @Plain ]+ [ ,|;|si =# -|pentru [ @Plain ]+ ]+ )", |it| {
        let codes = it.all::<Token>().iter().map(|code| code.key.parse().ok()).collect::<Option<Vec<u8>>>()?;
        Some(Usual(*codes.iter().min()?, *codes.iter().max()?))
    }, &["tipul animalului (1 - vacă, 2 - oaie)"]),
    rule("month", "<&numarul [ unei luni / lunii ] / lunile &in", |_| Some(Usual(1, 12)), &["numărul «unei luni»"]),
    rule("percentage", "procent|procentul / <&@Name [ % !@Name|# / la suta ]", |_| Some(Usual(0, 100)), &["procentul", "p«%»"]),
    rule("different", "[ <&au|obtinut|avand|in / toti|toate de|cu ] &@Plural =@Telling distinct*|diferit* !de / <&@Name|multe =puncte distinct*|diferite !de / =@Telling unic|unica / nu exista doi|doua @Plain? cu|de|avand acelasi|aceeasi =@Telling",
        |it| it.get().map(Different), &["au «punctaje diferite»", "mai multe «puncte distincte»", "nu există doi cu același punctaj"]),
    rule("obstacles", "liber*|obstacol*|zid|ziduri*|perete|pereti*|blocat*|accesibil*|inaccesibil*|labirint*", |_| Some(Obstacles), &["libere"]),
    rule("outline", "varfuril* [ @Plain ]* poligon* / sens*|ordine* (? trigonometric*|orar*", |_| Some(Outline), &["vârfurile poligonului", "sens orar"]),
    rule("case", "=@Name '= =# !+|-|'*|^", |it| Some(Case(name(it, 0)?, it.nth::<Token>(1)?.count()?)), &["c = 2"]),
    rule("from-zero", "numerotat*|indexat*|etichetat*|numerotarea [ @Plain ]* 0", |_| Some(FromZero), &["numerotate de la 0"]),
    rule("numbered", "[ numerotat*|etichetat* [ @Plain|distinct* ]* / cu numere|numerele de la ] 1 [ la|si / , 2 , ... ,? ] =@Name|#", |it| name(it, 0).map(Numbered), &["numerotate de la 1 la n"]),
    rule("numbered-from-zero", "numerotat*|etichetat* [ @Plain|distinct* ]* 0 [ pana? la / si / , 1 , ... ,? ] =@Name [ - 1 ]? !+|-|'*|^", |it| name(it, 0).map(Numbered), &["numerotate de la 0 la n - 1"]),
    rule("zero-to-the-count", "numerotat*|etichetat* [ @Plain|distinct* ]* 0 [ pana? la / si / , 1 , ... ,? ] =@Name !+|-|'*|^", |it| name(it, 0).map(ZeroTo), &["numerotate de la 0 la n"]),
    rule("cell", "linia|liniei|linie|liniile [ @Name|,|si|respectiv|a|pe|de|indicele|numarul ]* @Column", |_| Some(Cell), &["linia și coloana"]),
    rule("coordinate", "<!@Name|si =@Name -|(|reprez*|este =linia|coloana !si|,|#|a", coordinates, &["x – linia"]),
    rule("side-of-a-square", "<&patrat*|submatric* de|cu? latura|latime|dimensiune =@Name", coordinates, &["pătrat «de latură k»"]),
    rule("ordinal", "al =@Name - lea / =@Name - a @Word / din =@Name in @Name / costa =@Name / logaritm* [ @Plain|# ]* =@Name", |it| name(it, 0).map(Positive), &["al n-lea", "din k în k"]),
    rule("some-digits", "primele|ultimele|primelor|ultimelor|elimin*|sterg* a|exact? =@Name cifre / =@Name - a cifra",
        |it| Some(SomeDigits { count: name(it, 0)?, are_cut: it.tokens[0].key.starts_with(['e', 's']) && !it.tokens[0].is(Tag::Name) }), &["primele k cifre"]),
    rule("searched-in-order", "cautar* binar* / sirul|vectorul sortat|ordonat", |_| Some(Needs("sorted")), &["căutarea binară"]),
    rule("one-is-missing", "numerele [ @Plain ]* de la 1 la @Name [ @Word|, ]* uitat|pierdut|disparut|sters|omis unul|un", |_| Some(Needs("distinct")), &["numerele de la 1 la n, dar a uitat unul"]),
    rule("in-order", "in ordine* crescatoare / <&date|dati in ordinea departarii|distantei|distantelor|pozitiilor / ordonat*|sortat*|asezat* crescator", |_| Some(Rising("sorted")), &["în ordinea crescătoare"]),
    rule("middle", "@Elements [ @Plain ]* din mijloc*", |_| Some(Parity(1)), &["elementul din mijloc"]),
    rule("halves", "jumatati|jumatatile / <&prima|doua jumatate ![ a|din !@List|@Elements|@Numbers @Word ] / in doua @Plural egale", |_| Some(Parity(0)), &["în două echipe egale"]),
    rule("part-of-a-count", "=@Name de? @Plural [ ,? dintre|din care =@Name / [ !@Plural|@If @Word|, ]* =@Name dintre ele|ei|acestea|acestia ]", |it| Some(Ordered(name(it, 1)?, name(it, 0)?)),
        &["n elevi, dintre care f", "n mere și dă k dintre ele"]),
    rule("some-of-them", "=@Name de? @Plural? dintre|din cele|cei =@Name / <&, =@Name '<=|'< =@Name END", |it| Some(Ordered(name(it, 0)?, name(it, 1)?)), &["k dintre cele n", "lei, «b ≤ a»"]),
    rule("earlier-and-later", "anul|ora|ziua|momentul =@Name [ @Word|@Stop|,|- ]+ <&anul|ora|ziua|momentul =@Name", |it| Some(Ordered(name(it, 0)?, name(it, 1)?)), &["ora a și ajunge la ora b"]),
    rule("topological", "topologic*", |_| Some(Needs("acyclic")), &["topologică"]),
    rule("no-way-back", "nu [ @Link|vom|putem|ne|niciodata ]* [ intoarce|reveni|revine / ajunge [ @Word ]* [ inapoi / din nou / care|unde @Word plecat|pornit ] ]",
        |_| Some(Needs("acyclic")), &["nu se poate întoarce", "nu vom ajunge niciodată de unde am plecat"]),
    rule("spanning", "arbore* partial* / grafuri [ @Harmless ]* conexe", |_| Some(Needs("connected")), &["arborele parțial"]),
    rule("rising", "@Name ='<|'<= [ @Name @Comparison ]* ... @Comparison @Name", |it| Some(Rising(if it.word()? == "<" { "increasing" } else { "sorted" })), &["d1 < d2 < ... < dn"]),
    rule("named-line", "=linia|liniei|coloana|coloanei =@Name !+|- / =liniile|liniilor|coloanele|coloanelor =@Name si =@Name", coordinates, &["liniile p și q"]),
    rule("link", "unite|legate|conectate|alee|aleea|alei|zbor*|galeri*|cablu*|conducta|conducte*", |_| Some(Link), &["sunt «unite» printr-o alee"]),
    rule("parents", "vector* de? tati*|tata / @Parent [ @Plain ]* @Node|fiecar*|tuturor|@Index", |_| Some(Parents), &["vectorul de tați"]),
    rule("adjacency", "matric* de adiacenta", |_| Some(Adjacency), &["matricea de adiacență"]),
    rule("neighbours", "list* de adiacenta / list*|numarul de? vecini*", |_| Some(Neighbours), &["lista vecinilor"]),
    rule("children", "descendent*|fiu|fiul* sau|lui? stang*", |_| Some(Children), &["fiul stâng"]),
    rule("any-two", "<!@Not intre|din|la|pe oricare|orice", |_| Some(AnyTwo), &["între oricare"]),
    rule("parent-of", "=@Name este|e|fiind @Parent / are ca|drept @Parent|sef|superior direct? pe @Telling? =@Name", |it| name(it, 0).map(ParentOf), &["x este tatăl", "îl «are ca șef pe x»"]),
    rule("syntax", "expresi*|formula|ecuati*|codificat*|codificare* / <!@Sign|@Name|@Quote codifica / codul de / format|formatul|forma @Name|@Word ~ :|'/", |_| Some(Syntax), &["expresia"]),
    rule("item", "<&@Break =# .|)", |it| it.get::<Token>()?.count().map(Item), &["\n«2)»"]),
    rule("ordered", "[ interval*|secvent*|subsecvent* inchis? '[|( / <&'] si '[ ] =@Name ,|;|... =@Name / de la pozit*|indic*? =@Name la|pana la? pozit*|indic*? =@Name \
        / intre|dintre pozit*|indic*? =@Name si pozit*|indic*? =@Name / =@Name , @Name + 1 [ , @Name + 2 ]? ,? ... ,? [ @Name - 1 , ]? =@Name !- \
        / de la a|al =@Name - a|lea [ @Plain|, ]+ <&la a|al =@Name - a|lea \
        / =@Name si|, =@Name ,? sunt|reprez* capetele|extremitatile [ unui|unei ]? interval*|secvent*",
        |it| Some(Ordered(name(it, 0)?, name(it, 1)?)), &["intervalul [a, b", "de la x la y", "între x și y", "de la a x-a casă până la a y-a"]),
    rule("combined", "[ maximul|minimul|maxima|minima|suma|diferenta|distanta|produsul|raportul|media|aritmetica|modul|absoluta|comun|cmmdc|cmmmc / <&mai mare|mic|mica ] dintre =@Name si =@Name",
        |it| Some(Combined(name(it, 0)?, name(it, 1)?)), &["maximul dintre a și b"]),
    rule("two-things", "al doilea cel mai / dintre|intre|oricare doua|doi @Plural / perech* de @Elements|@Point", |_| Some(TwoThings), &["dintre două puncte"]),
    rule("span", "incepe|inceput*|sosir*|venir*|start*|nasteri* / sfarsi* !fisierului|de", |_| Some(Span), &["început"]),
    rule("both-ends", "prim* [ @Plain|, ]* ultim* / minim|minima [ @Plain|, ]+ maxim|maxima / intrarii|intrarea [ @Plain|, ]+ iesirii|iesirea", |_| Some(BothEnds),
        &["prima și ultima", "minim și numărul maxim"]),
    rule("corners", "stanga [ !dreapta|@Stop @Word|@Name|#|-|,|(|) ]+ dreapta -? sus|jos", |_| Some(Corners), &["stânga-jos și colțul dreapta-sus"]),
    rule("chosen", "de =@Name [ @Plain ]? luate cate =@Name", |it| Some(Ordered(name(it, 1)?, name(it, 0)?)), &["de n luate câte k"]),
    rule("within", "=@Name [ cele|cei mai @Word ]? @Elements|numere / [ de lungime* / pozit*|indice*|@Node ] =@Name \
        / al =@Name - lea [ @Word / cel mai mic|mare ]? [ @Elements|numar|caracter / END / <&lea @Telling ] / =@Name - a litera|valoare / =@Name dintre|din ele|ei|acestea|acestia \
        / in =@Name secvente|subsecvente|grupe|parti|submultimi", |it| name(it, 0).map(Within), &["k elemente", "poziția p"]),
    rule("some-signs", "=@Name [ cele|cei mai @Word ]? litere|caractere|cifre", |it| name(it, 0).map(SomeSigns), &["k cifre"]),
];

/// Each ends in its telling word. If no claim took that word, the sentence is not understood.
#[rustfmt::skip]
pub(super) const OF_NARROWING: &[Rule<Cue>] = &[
    rule("adjective", "[ !coordonate @Numbers|sir|siruri|vector|vectori|matrice|text|cuvant|cuvinte|graf|arbore / un|o @Telling|an &[ @Telling @Name ] ] \
        [ @Harmless ]* !@Preposition|@Harmless|@Describes|@Link|@Directed|@Introducer @Telling", |it| {
        // "Numere extrase" and "numere începând" say what is done with them, and "cifra anului" whose it is.
        let is_aside = |word: &Token| ["ate", "ite", "ute", "se", "nd", "lui", "lor"].iter().any(|end| word.key.ends_with(end)) && !word.key.starts_with("ne");
        (!is_aside(it.tokens.last()?)).then_some(Narrowing)
    }, &["«șir munte»", "«un an bisect» n"]),
    rule("constant", "cu|sunt|este|e|fiind|suma|produsul|cifra|cifrele|gradul|baza # !@Plural|@If|pentru|de|,|...|'* ![ ~ @Name ]", |_| Some(Narrowing), &["ultimul «fiind 5»"]),
    rule("alike", "cu|de|au|avand aceeasi|acelasi|aceleasi !semnif* / din acelasi interval", |_| Some(Narrowing), &["cu aceeași"]),
    rule("without", "fara !spati*|ca|a &@Word", |_| Some(Narrowing), &["«fără» vocale"]),
    rule("that", "care nu? se? incep|incepe|termina cu|in ![ caracterul? de? sfarsit|enter ] / care apar|apare de|o|exact / care nu contin* !spati* / care are|au un|o|exact|doar|numai / a|al|ale caror|carui|carei @Word este|e", |_| Some(Narrowing),
        &["care se termină cu", "a căror sumă este"]),
    rule("forming", "<&@Numbers|, [ ce formeaza / formand ] un|o !@List|@Matrix|@Numbers|@Text|@WordNoun|@Line|cerc|inel|coada @Telling / dintre care exact unul|una", |_| Some(Narrowing), &["n numere «ce formează un munte»"]),
    rule("in-which", "in|dintre care [ fiecare|orice|oricare|toate|primul|ultimul / un|o singur* ] [ !asociat* @Word ]* apare|apar|incepe|termina|sunt|este !@Numbers|@Harmless", |_| Some(Narrowing),
        &["în care fiecare valoare apare"]),
    rule("one-is-less", "primul|prima|ultimul|ultima [ @Link ]* mai mic*|mar*", |_| Some(Narrowing), &["primul mai mic"]),
    rule("apposition", "@Name , @Definite unui|unei @Numbers / care formeaza un|o @List @Telling / <!@Not nule", |_| Some(Narrowing), &["n, cubul unui număr"]),
    rule("tied-to-the-others", "insumat* dau / aparand de|o|exact / <&@Numbers|, alese|luate dintre / <&afla|contine aceleasi @Numbers / in care fiecare [ @Plain ]+ are pereche",
        |_| Some(Narrowing), &["însumate dau", "k numere «alese dintre»"]),
    rule("made-from", "@Name [ este|e produsul|patratul|cubul a|unui / a fost obtinut* prin|din ]", |_| Some(Narrowing), &["«n este produsul a» două numere prime"]),
    rule("term-of-a-series", "@Name [ , / ,? care este / fiind ] un? termen &al|din", |_| Some(Narrowing), &["«x, termen» al șirului"]),
    rule("all-of-them", "@Digit , [ toate @Restrictive / distincte ]", |_| Some(Narrowing), &["«cifre, toate diferite» de 0", "9 «cifre, distincte»"]),
    rule("there-at-times", "( @Name apare|exista|lipseste", |_| Some(Narrowing), &["«(k apare» doar dacă c = 2)"]),
    rule("so-many-parts", "#|@NumberWord componente|cicluri|ciclu / cu toate|fiecare @Line|@Column", |_| Some(Narrowing), &["două componente"]),
];
