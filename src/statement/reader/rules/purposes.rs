//! Phrases that tell what a sentence is for: a remark, a definition, a permission or a promise.

use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue::{self, *};
use crate::statement::reader::rule::{Rule, rule};

/// Outside the restrictions, the words after these are a promise.
#[rustfmt::skip]
pub(super) const CONDITIONS: &[Rule<()>] = &[
    rule("in-all-tests", "<!@Word|@Name|#|, pentru|in [ toate testele [ de intrare ]? / toate cazurile &[ @Name este|e ] / datele de intrare &exista ] ,?", |_| Some(()), &["pentru toate testele,"]),
    rule("taken-as-known", "puteti presupune ca / stie|stiind|presupune ca &[ exista [ o? solutie / END ] / @Name [ se|nu|are / este|e !acelasi|constant|dat|citit ] ]", |_| Some(()), &["«știind că» n este bisect"]),
    rule("known-of-the-data", "stie|stiind|presupune ca &[ [ toate? numerele|elementele|valorile / sirul|vectorul|graful|matricea ] dat|data|date|citite? @Verb / numarul|cifra @Name nu / primul numar @Verb ]",
        |_| Some(()), &["«știind că» numerele sunt distincte"]),
    rule("always-solvable", "problema &[ are|admite intotdeauna|mereu ]", |_| Some(()), &["«problema» are întotdeauna soluție"]),
    rule("given-so-that", "se dau|da|citesc|citeste [ @Generic|@NumberWord|@Name|,|si|cu|de|la ]+ [ astfel incat / in asa fel incat / cu proprietatea ca ] !al|a",
        |_| Some(()), &["«se dau n și k, astfel încât» n se termină în k"]),
];

/// After a bound, words that start so add no rule to it.
#[rustfmt::skip]
pub(super) const GLOSSES: &[Rule<()>] = &[
    rule("what-it-counts", "nr|numar de / al @Index - lea / cele @Name @Numbers citite|date / # -|'=|: @Telling", |_| Some(()), &["«nr. de» elevi", "«0 - liber»"]),
    rule("the-bound-again", "$sum [ ) / END ] / # de puncte", |it| (!it.has(Tag::Name) || it.tokens[0].key.contains("max")).then_some(()), &["10^9)"]),
    rule("in-words", "[ #|@NumberWord|de|si|suta|sute|mie|mii|mili*|zeci|douazeci|treizeci|patruzeci|cincizeci|saizeci|saptezeci|optzeci|nouazeci ]+ [ )|, / END ]", |_| Some(()), &["o sută de mii"]),
    rule("loosening", "indiferent|eventual|inclusiv / nu neaparat / fara terminator*", |_| Some(()), &["«eventual» cu repetiții"]),
    rule("pointer", "vezi|deci|asadar|conform|evident|identifica", |_| Some(()), &["«vezi» figura"]),
    rule("how-it-is-written", "@Harmless|indexare*|exprimat*|citit* / pe o singura? @Line", |_| Some(()), &["«exprimate» în metri"]),
];

#[rustfmt::skip]
pub(super) const OF_PURPOSE: &[Rule<Cue>] = &[
    rule("of-the-output", "@Output|precizi*|accept*|acorda* / $score / se va? scrie / mai multe solutii|variante|posibilitati \
        / solutie|solutii|rezolvarea|determinarea corect* / lexicografic decat|ca / la egalitate / in caz de egalitate / se vor? compara / nu se modifica|schimba / orice|oricare solutie|varianta / orice [ @Word ]+ corect*",
        |_| Some(Remark), &["afișează", "mai multe soluții"]),
    rule("of-the-method", "recomand*|atentie|succes|memorie|memoria|permis*|exemplu|complexitat*|multum*|folositi|utilizati \
        / se va|vor? rezolva|folosi|utiliza|parcurg*|vizit* / ia|iau|lua|luat* in considerare|calcul / nu are|au importanta / nu conteaza|influenteaza \
        / chiar daca nu [ @Link ]+ folosit*|utilizat*",
        |_| Some(Remark), &["recomandă"]),
    rule("of-missing-tests", "doar|numai unele teste / datorita dimensiun* / teste* [ @Word ]* adaugate|incluse|introduse",
        |_| Some(Remark), &["datorită dimensiunii"]),
    rule("defining-word", "<&vom|vor|va|se|putem|poate nota / definit*|numi|numim|numeste|numesc|spunem|intelegem|notam|definim / se va? consider* / este|fi considerat* \
        / <&@Telling|@Restrictive sunt cele|acelea care|cu",
        |_| Some(Remark), &["numește"]),
    rule("of-letter-case", "$cases", |_| Some(Remark), &["face distincție între litere"]),
    rule("of-the-corner", "[ coltul / @Place|elementul din stanga ] [ @Plain|- ]+ [ are coordonatele / este ] (? 0|1 , 0|1 / prima @Line|@Column este cea", |_| Some(Remark), &["colțul din stânga are coordonatele (1, 1"]),
    rule("of-which-is-first", "<!@Word|, primul|prima [ @Plain ]+ este cel|cea din|de|aflat*", |_| Some(Remark), &["«primul element este cel din» stânga"]),
    rule("of-a-known-series", "<!@Word|, @Plural care sunt [ @Plain|@Restrictive|# ]+ sunt :? # , # , #", |_| Some(Remark), &["numerele care sunt prime sunt 2, 3, 5"]),
    rule("plenty", "suficient de mare|mult* / nelimitat*|infinit*", |_| Some(Remark), &["suficient de mare"]),
    rule("of-a-constant", "<!@Word|@Name|#|,|- numarul|cifra|valoarea # nu? este|e !@Link", |_| Some(Remark), &["«numărul 0 este» par"]),
    rule("of-constants", "<!@Word|@Name|#|,|-|@Comparison [ # [ ,|si # ]* nu? este|sunt|are !@Comparison / # @Word|@Name '= # ] / alfabetul [ @Plain ]* are|contine # \
        / primii termeni [ @Plain ]* fibonacci / <!@Word [ divizorii proprii / vocalele sunt ] / <!@Word|@Name|#|)|abs '=", |_| Some(Remark), &["«0 și 1 nu sunt» prime", "«1 km = 1000» m"]),
    rule("of-what-is-empty", "<!@Word|, [ suma|lungimea|produsul unui|unei ]? @List|@Interval|subsir* vid|vida|vide", |_| Some(Remark), &["suma unei secvențe vide"]),
    rule("of-any-part", "<!@Word|@Name|#|,|- un|o subsir|subsecventa|submatrice|secventa|drum|lant [ @Plain ]* are|contine|va avea|contine? cel putin \
        / <!@Word|@Comparison lungimea unei|unui secvente|subsecvente|subsir [ este cel putin / '>= ] #", |_| Some(Remark), &["o secvență are cel puțin"]),
    rule("of-neighbours", "celul*|@Elements [ @Plain ]* are|au [ cel mult / doar|exact ]? #|@NumberWord vecini", |_| Some(Remark), &["celulă are cel mult 4 vecini"]),
    rule("demand", "<!@Word|@Name|#|,|- [ !@Generic|@Text|@WordNoun|@Graph|@Point @Plain ]+ trebuie ![ sa fie [ @Link ]* intre|mai|cel|maxim*|natural*|intreg* ] / nu trebuie / trebuie date|scrise / <!@Word se va|vor construi|alege|selecta \
        / primeste|primi|primesc cel putin / isi pastreaza ordinea",
        |_| Some(Remark), &["secvența cerută trebuie", "primește cel puțin"]),
    rule("of-turns", "muta|incepe|joaca intotdeauna|mereu? primul|prima END / primul jucator este", |_| Some(Remark), &["mută mereu prima"]),
    rule("of-the-judge", "timp* maxim* de executie|executare|rulare / limita de timp / dimensiunea maxima a sursei / testele nu? sunt|au fost? cele|modificate|grupate|refacute \
        / test* [ @Link|chiar ]+ exemplul|exemplele",
        |_| Some(Remark), &["timp maxim de execuție"]),
    rule("warning", "<!nu poate|pot depasi / <!nu poate|pot fi si|chiar? 0|zero END / ordine oarecare|arbitrara|aleatoare / @List este|considera circular", |_| Some(Remark), &["poate depăși", "poate fi 0"]),
    rule("rule-of-play", "nu pot|poate fi @Plain / nu se pot|poate @Plain / <!@Word|@Name|#|,|- dupa fiecare", |_| Some(Play), &["nu pot fi împărțiți"]),
    rule("exclusion", "nu se? pot|poate fi? suprapu*|intersect*|ating*|coincid*|lipit* / nu se? pot|poate fi|afla|exista|avea [ @Plain|@Link ]* acee*|acela* \
        / nu apare de doua ori / nu [ @Plain|@Link ]+ el|ea insusi|insasi \
        / vecin*|alaturat*|consecutiv* au @Plain diferit*|distinct* / poate afla|fi|exista un|o singur* / nu incep|au|ajung|sosesc|pleaca [ @Plain ]* acee*|acela*",
        |_| Some(Exclusion), &["nu se pot suprapune", "nu pot fi puse în aceeași"]),
    rule("permission", "<!nu @May / au|avea orice / exista [ @Plain ]+ care nu / trebuie sa !fie|existe|aiba / nu este|e|sunt neaparat|obligatoriu", |_| Some(Permission), &["pot"]),
    rule("feasible", "<&@Name|@List poate fi scris*|descompus*|impartit*|obtinut*|partitionat* ca|in|din|prin / <&se poate forma|obtine|construi cel putin \
        / <&se poate ajunge [ @Plain ]* [ oricare|orice|toate|celalalt|cealalta / @Node #|@Name ] / exact unul|una dintre \
        / <&@Name poate fi @Telling cu|din / problema are|admite solutie / orice|fiecare @Telling incape / ajung|ajunge|suficiente|suficienti @Telling? pentru toate|toti \
        / poate|pot fi platit*|decodificat*|decriptat*|obtinut*|atins*|rezolvat*|cumparat* [ END / din ] / <!@Word [ pot fi formate / se vor|va putea forma ] / poate|pot ajunge la|in \
        / termina|opreste [ @Plain|- ]* finit / <!@Word printre [ @Plain ]+ afla|gaseste si", |_| Some(Feasible), &["n «poate fi scris ca» sumă"]),
    rule("definition", "<!@Word|@Name|#|,|-|)|@Comparison ![ @Name @Verb ] [ fie|prin|o|un|doua|daca|atunci|considerand / in cazul|aceasta ]",
        |_| Some(Definition), &["prin"]),
    rule("defined-kind", "<!@Word|@Name|#|,|- un|o @Word este|e un|o", |_| Some(Remark), &["un arbore este un"]),
    rule("defined-measure", "[ dintre doua|doi / unui|unei ] [ @Plain|@Name ]+ este [ egal* cu ]? numarul|suma|lungimea",
        |_| Some(Remark), &["dintre două case este egală cu numărul"]),
    rule("promise", "@Promise / strict mai / din|in interval* / cel mult|putin / datele de test / toate testele / orice|fiecare test \
        / nu se? va|vor? exista*|intersect*|suprapun*|repeta|iese|ies|paras* / exista solutie|o|un / nu va? fi|este egalitate / # de? biti / apare o singura data / apare|apar de exact \
        / prima|ultima @Operation [ @Link ]+ tip* / <!@Word|, in? prim*|ultim* [ @Plain ]+ [ contin* valoarea # / nu @Plain nimeni|nimic ] / nu @Plain doi|doua [ @Plain ]+ acela*|acee* \
        / date|dati|enumerate in ordinea !efectu*|execut*|numer*|indic*|citir*|aparit* @Telling \
        / <!@Word|@Name|, orice|fiecare [ @Plain ]+ [ dupa ce / inainte de ] \
        / afla|exista|gasesc|contine atat / nu [ @Link ]* ambele|toate|simultan / ) [ @Link ]+ liber*|accesibil* / toate [ @Plain|@Link ]+ aceeasi|acelasi", |_| Some(Promise), &["nu se intersectează"]),
    rule("vouching", "pentru|in|la toate seturile|cazurile|datele / in testele / se stie ca / puteti presupune / este sigur ca / cu siguranta",
        |_| Some(Promise), &["în toate cazurile", "se știe că"]),
    rule("state-of-a-place", "<!nu este|e|sunt|fi liber*|accesibil*|gol|goala|goale|inconjurat*|bordat*|legat*|paralel* / celula|pozitie|zona libera END \
        / nu sunt|are|contine obstacole|ziduri / nu se? ating|atinge / are|au forma / <!care|ce se afla|gasesc [ deasupra|dedesubtul / in interiorul / pe ]",
        |_| Some(Promise), &["poziția de start «este liberă»", "insulele «nu se ating»", "originea «se află în interiorul»"]),
    rule("at-least-once", "macar un|o|unul|una / lipseste exact? un|o / este|e unul|una singur* / cautat* [ @Link|apare ]* in @List|@Text|@Matrix", |_| Some(Promise),
        &["măcar un", "numărul «căutat se află în șir»"]),
    rule("comes-out-well", "este|e|sunt|fi @Plain? corect* END / face exact END / <&@Definite este un numar intreg|natural END / termina la egalitate", |_| Some(Promise),
        &["codificarea «este corectă»", "media «este un număr întreg»"]),
    rule("is-in-order", "sunt|este|fi deja|date? [ ordonat*|sortat* / in ordine crescatoare|descrescatoare ]", |_| Some(InOrder), &["punctele «sunt sortate»"]),
    rule("lead-in", "<!@Word|@Name|#|, [ atentie ,|: / [ se va? considera / consideram / se poate? presupune ] ca ]", |_| Some(LeadIn), &["se consideră că"]),
    rule("changing-value", "dupa fiecare [ @Plain ]+ @Name [ @Plain ]* scade|creste", |_| Some(Promise), &["după fiecare pas lungimea n scade"]),
    rule("assertion", "oricare|doar|numai|sigur / raman|ramane @Restrictive|pozitiv*|nenegativ* / mai mic*|mar* / termina|incheie cu caracterul / exista|afla|urmeaza caracterul / <&@Name apare in|printre \
        / nu se? va|vor? contin*|apar*|fi|afla|avea|au|are|sunt / vor|va fi|avea|contine", |_| Some(Assertion), &["vor fi"]),
    rule("how-things-are", "<!@Word|@Name|#|,|-|(|) [ fiecare|oricare|toate|toti|cel|cea|prima|primul ]? !@Particle @Word [ !care|ce|se @Plain|@Name|@Extreme ]* \
        [ nu? este|e|sunt|are|au !considerat*|numit*|reprezentat*|precizat*|exprimat*|masurat*|notat*|marcat*|scris*|ales*|alese|fost|numarul|suma|distanta|# \
        ![ un|o @List|subsir ] ![ egal* cu @Definite ] ![ date|dati in ordinea [ @Line / in care ] ] / nu se? !fac|face @Plain ] \
        / <!@Word|@Name|#|,|-|(|) [ exista / datele / nu vor|va fi ]", |_| Some(State), &["«conturul figurii este» închis", "«zidurile nu acoperă» colțul"]),
    rule("guarantee", "garant*|garat* / se asigura ca / datele de test / datele|testele [ @Link|intrare ]+ alese|generate|construite astfel", |_| Some(Guarantee), &["garantează"]),
    rule("small-result", "incadr*|incap*|depas*|biti / [ cel mult / maxim* ] # de? cifre / <&este|fi cel mult # / mai mic* decat|de|sau", |_| Some(SmallResult),
        &["cel mult 9 cifre"]),
    rule("bound-in-case", "daca @Name [ @Comparison $sum / este|e @Word ] ,? atunci? toate? @Generic|@Name [ @Plain|@Link ]* @Restrictive \
        / daca &@Name $chain ,? atunci? &[ [ # @Comparison ]? @Name '<|'<= ] $chain END", |_| Some(BoundInCase),
        &["dacă n > 9, valorile sunt pare"]),
    rule("fitting", "<!nu [ se|va|vor|poate|pot|putea|fi|este ]* incadr*|incap*|reprezenta*|memora*|stoca* in|pe|folosind|intr", |_| Some(Fitting), &["se poate reprezenta pe"]),
    rule("limit", "[ cel mult|putin / maxim|maximum|minimum|sub|peste / <!#|@Name pana la ] [ # / un milion|miliard ] / apare exact @NumberWord|# / <&are|contine|avea|costa|cantareste|dureaza intre # si # / <&@Name|natural*|intregi din intervalul '[ # \
        / <&reprezentat*|scris* in baza @Name / cea|cel maxim* este? #", |_| Some(Limit), &["cel mult 300"]),
    rule("asked", "sa se|determin*|afis*|calcul*|afl* / determin*|afis*|calcul*|construi|construie*|construia*|construiti|scrieti|verific*|aflati|cere|exemplu|numeste|numi|numim|spunem|cati|doreste|vrea|astfel|scopul|efectuand|aplicand \
        / <!doua cate / si care / <&@Name cel|cea mai / @If", |_| Some(Asked), &["să se"]),
    rule("of-the-input", "citite|cititi / din fisier|fisierul / de intrare", |_| Some(OfTheInput), &["numerele «citite»"]),
    rule("so-many-links", "fiecare|orice|niciun !celul*|@Elements @Word [ are|pleaca|ies|intra / poate avea ] [ cel mult|putin / exact|maxim* ] #|@NumberWord \
        fii|fiu|copii|vecini|descendenti|subordonati|prieteni|@Edge", |_| Some(Fact), &["fiecare nod are cel mult doi fii"]),
    rule("kind-of-graph", "[ un graf [ @Harmless|@Directed ]* / <!@Word|, graful este ] eulerian|hamiltonian|planar|regulat|turneu|biconex|cactus &[ cu @Name / @Stop ]", |_| Some(Fact),
        &["«un graf planar» cu n noduri"]),
    rule("never-so", "<!@Word|@Name|#|,|)|: [ nu va|vor? exista !doi|doua|nicio|restricti*|limit* / niciodata nu / &@Plural [ @Plain ]+ nu se suprapun|intersecteaza ]", |_| Some(Fact),
        &["«nu există» dependențe circulare", "casele nu se suprapun"]),
    rule("in-the-data", "<!@Word|@Name|#|,|)|: [ initial / in|pe @List|@Matrix|@Text|@Graph|@Tree dat|data|@Name? ] ,? \
        [ nu va|vor? exista / va|vor? exista cel putin / oricare|orice doua|doi ]", |_| Some(Fact), &["«pe tablă nu există» trei piese la rând", "în șir există cel puțin"]),
    rule("each-is-so", "fiecare @Line|@Column este|e ordonat*|sortat* / contine|sunt toate? numerele de la 1 la $sum , fiecare / fiecare @Telling [ , cu exceptia @Word , ]? are exact un|o \
        / a fost rotit* / mai intai cresc|creste", |_| Some(Fact), &["fiecare coloană este ordonată", "fiecare angajat, cu excepția directorului, are exact un"]),
    rule("one-stands-out", "<!@Word|@Name|#|,|)|: [ un|o singur* @Word / exact un|o @Word / unul|una dintre @Word ] [ apare / se repeta ] \
        / printre care se? afla|gaseste|exista mereu|intotdeauna|sigur", |_| Some(Fact), &["un singur număr apare"]),
    rule("always-possible", "<!nu poate|pot @Plain intotdeauna|mereu", |_| Some(Fact), &["poate plăti întotdeauna"]),
    rule("given", "se da|dau|citesc|citeste / [ se considera / consideram ] un|o|doua|doi|n|numerele|numarul / fiind dat|date|data / dat|date|data fiind|un|o \
        / dandu - se / care citeste / cunoscand / stiind ca &[ @Name este|e ]", |_| Some(Given), &["se dă"]),
];
