//! The one list of the words that the reader knows, by what they stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

macro_rules! lexicon {
    ($($(#[$about:meta])* $tag:ident: $words:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum Tag { $($(#[$about])* $tag,)* }

        /// Words have no diacritics, and a final `*` stands for any ending.
        const WORDS: &[(Tag, &str, &str)] = &[$((Tag::$tag, stringify!($tag), $words),)*];
    };
}

lexicon! {
    // Given by a token's shape and neighbours, in `tagging`.
    /// Such as `n`, `dr` or `a[i]`.
    Name: "",
    /// A word that can tell one value from another.
    Telling: "",
    /// A word that may stand in the name of something, since it states nothing by itself.
    Plain: "",
    Plural: "",
    /// A singular with its article: "costul", "lungimea".
    Definite: "",
    Word: "",
    Break: "",

    Stop: ". !",
    /// A sentence can be cut here, with both parts left meaning what they did.
    Seam: ", ; ( : - iar si dar unde atentie",
    Comparison: "< <= > >= = !=",
    Quote: "' ‘ ’ \" „ ” “ `",
    Sign: "+ - * / # . ? ! , ( ) [ ] _ @ $ % & ^ :",
    Index: "i j k p",
    /// Short words that are never names, and longer ones that tell nothing.
    Particle: "si sau de pe la in cu se un o va vor al ai ale ce din iar fi ca nu sa lui are au cel cea dar el ei \
        lor ori tip set da cat doi opt ou fie nr ea le ii il am as ia ar ne te tu eu or if and not else dintre dintr intr sunt este avea unui \
        unei care pentru prin cate afla contine separat* despartit* spati* doua scris* aflat* initial* acest* aceasta \
        linie linia linii liniei prima treia patra urmat* respectiv celor cele celelalte restul fiecar* oricar* orice toate toti tuturor \
        gaseste gasesc reprez* semnific* enunt*",
    /// Could be said of any value of any input.
    Generic: "numer* numar* valor* valoare* element* termen* citit* dat data date* intrare input fisier* sir* vector* \
        matric* tablou* natural* intreg* list* program* citeste tastatura",
    /// Before a name, it says that the name is a value's.
    Introducer: "numarul numerele valoarea valorile natural* intreg* nenul* numar numere caracterul cifra cerinta \
        sirul textul cuvantul lui",
    Numbers: "numar numere valoare valori intreg intregi element elemente cifra cifre nr termeni coordonate",
    TheNumbers: "numarul numerele valoarea valorile",
    Elements: "element* termen*",
    List: "sir sirul sirului siruri* vector* multime* multimi* permutar* tablou* secventa",
    Matrix: "matric* tablou* caroiaj* hart* tabl*",
    Text: "text textul textului propozitie propozitia propozitiei propozitii propozitiile fraza frazei mesaj mesajul mesajului expresi*",
    WordNoun: "cuvant* cuvinte* nume numele prenume*",
    Character: "caracter* litera litere* simbol*",
    Digit: "cifra cifre cifrele cifrelor",
    Real: "real reale zecimale rational*",
    Integer: "intreg intregi intregul",
    Unit: "metri cm mm km kg lei bani euro secunde minute ore zile ani grame litri grade milimetri centimetri kilometri kilograme tone",
    MachineWord: "int long biti octeti longint",
    Line: "linie linia liniei linii liniile rand randul randuri*",
    Column: "coloan*",
    Ordinal: "intaia intaiul prima primul primului primei primele primii doilea treia treilea patra patrulea cincea cincilea sasea \
        saselea ultim*",
    NumberWord: "un o una unu unul doi doua trei patru cinci sase sapte opt noua zece",
    Task: "cerint* intrebarii",
    Tests: "teste testele seturi seturile scenarii cazuri jocuri",
    Operation: "operati* interogar* query* intrebar* comenzi* comanda instructiun* eveniment* actualizar*",
    Edge: "muchi* arc arce* arcul* drum drumuri* strad* strazi* sosea* sosele* autostr* legat* relati* potec* canal* \
        pod poduri* podet* tunel* prieten* dependent*",
    Node: "nod nodul* noduri* varf* oras* intersecti* localitat* case insule camere caban* planet*",
    Graph: "graf graful* grafuri*",
    Tree: "arbore* arbori*",
    Directed: "orientat* unidirection* arc arce* arcul* sageata sageti* dependent*",
    Parent: "tata tatal tatii tati parinte* parintii seful superiorul predecesor* stramosii",
    Position: "pozit* locati* indic* index* ordine",
    Interval: "interval* secvent* subsecvent* segment* stanga capet* extremitat*",
    Point: "punct* coordonat* abscis* ordonatele",
    Place: "loc celul* patrat* camer* zon* parcel* pozit* punct*",
    Corner: "colt* submatric* dreptunghi*",
    /// A quantity that is never 0 or less.
    Size: "lungim* latim* inaltim* dimensiun* latur* raza razele greutat* baza ordinul numitor* vitez* moned* bancnot*",
    /// Speaks of values taken together, so what is said is not true of each.
    Relative: "vecin* consecutiv* alaturat* adiacent* diferenta diagonal*",
    Weight: "cost* ponder* lungim* distant* capacitat* timp* durat*",
    Verb: "sunt este e vor va fi au are avea aiba fie apartin* pot poate contin* exista nu",
    /// Joins what is said to what it is said of.
    Link: ", si dar iar sunt este e vor va fi au are avea aiba fie avand cu de din un o numar numere valori valoare \
        valoarea valorile fiind format formata formate formati alcatuit* compus* contin* care ce fiecare toate \
        intotdeauna mereu date dat doar numai inclusiv se afla ( ) : poate pot lua ia in elemente cate sa trebuie \
        fost erau ajunge decat una dintre scrise respectiv cuprins* aflat* situat* ambele memora* stoch* exprimat*",
    May: "pot poate posibil putea",
    Not: "nu niciun nicio niciodata fara",
    If: "daca cazul cand atunci",
    /// Starts what a value means, as against what it is.
    Describes: "reprez* semnific* unde adica indicand corespun* descriind insemnand codificand marcand astfel \
        desemnand denota exprimand anume arata",
    /// Says that something holds of some values and not of others.
    Restrictive: "prim primi prime par para pare impar impara impare perfect* palindrom* putere puteri divizibil* divizor divide multiplu \
        multipli distinct* diferit* nenul* ordonat ordonata ordonate sortat* crescato* descrescato* aciclic bipartit \
        conex eulerian hamiltonian turneu regulat biconex binar* parantezat* identic* egal* cuprins* depas* maxim \
        maximum minim minimum mult putin mic* mare mari exact exceptia sau unele circuite cicluri garant* negativ* permutare simetrica \
        anagrama calendaristica fibonacci progresii heap planar cactus complet izolate bordata lipseste lipsesc paritati ireductibil* subunitar* supraunitar*",
    /// With the adverbs that lead on as one does.
    Preposition: "asupra dupa catre despre peste spre intre printre langa pana conform apoi precum chiar deja",
    /// Can follow a value's noun without ruling any value out.
    Harmless: "natural* intreg* real reale nenul* pozitiv* oarecare arbitrar* patratic* dreptunghiular* bidimensional* unidimensional* \
        neorientat* ponderat* specificat* cautat* dispus* corespunzator* numerotat* indexat* etichetat* notat* criptat* codificat* nelimitat* adiacente majuscul* minuscul*",
    /// Restrictive words that as often only say what is sought.
    Extreme: "maxim maximum minim minimum mult putin mic* mare mari exact sau egal* diferit* identic* unele",
    /// Restrictive words that a story mostly uses of what is worked out.
    Arithmetic: "divizibil* divizor divide multiplu multipli putere puteri depas* cuprins* nenul*",
    /// Promises something, whatever it is said of.
    Promise: "garant* garat* asigur* intotdeauna mereu distinct* conex* unica unic ordonat* sortat* maxim maximum \
        depas* cuprins* nenul* valid valida valide valizi nicio niciun multiplu divizibil* divide apartin* coliniare necoliniare precede* disjuncte coincid convex* cronologic*",
    /// The input as a whole, and the things that it usually describes.
    Input: "intrare test* citit* dat data date* fisier* initial* numere* valor* element* sir* text* cuv* caracter* \
        vector* matric* tablou* hart* graf* arbor* nod* muchi* punct* coordonat* pozit* celul*",
    Output: "afis* tipari* rezultat* raspuns* iesire solutiei",
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tags(u64);

const _: () = assert!(WORDS.len() <= u64::BITS as usize, "each tag needs a bit");

impl Tags {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn add(&mut self, tag: Tag) {
        self.0 |= 1 << tag as u32;
    }

    pub(super) fn has(self, tag: Tag) -> bool {
        self.0 >> tag as u32 & 1 == 1
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The tags that the lists give to a word in lower case.
    pub(super) fn listed(word: &str) -> Self {
        static LISTED: LazyLock<HashMap<&str, Tags>> = LazyLock::new(|| {
            let mut listed = HashMap::<_, Tags>::new();
            for (tag, _, words) in WORDS {
                words.split_whitespace().for_each(|word| listed.entry(word).or_default().add(*tag));
            }
            listed
        });
        let stems = word.char_indices().map(|(at, last)| format!("{}{last}*", &word[..at]));
        let entries = stems.chain([word.to_owned()]).filter_map(|entry| LISTED.get(&*entry));
        Self(entries.fold(0, |all, tags| all | tags.0))
    }
}

impl Tag {
    pub(super) fn named(name: &str) -> Option<Self> {
        WORDS.iter().find(|(_, known, _)| *known == name).map(|&(tag, ..)| tag)
    }
}

/// What "trei" or "treia" stands for.
pub(super) fn number_word(word: &str) -> Option<usize> {
    const NUMBERS: [&str; 10] = [
        "un o una unu unul intai intaia intaiul prima primei primul primului",
        "doi doua doilea",
        "trei treia treilea",
        "patru patra patrulea",
        "cinci cincea cincilea",
        "sase sasea saselea",
        "sapte",
        "opt",
        "noua",
        "zece",
    ];
    NUMBERS.iter().position(|forms| forms.split(' ').any(|form| form == word)).map(|at| at + 1)
}

/// The words of two letters that can start a sentence.
pub(super) const SHORT_OPENERS: [&str; 6] = ["in", "se", "nu", "un", "la", "pe"];

/// The length of a word that often ends a list's item, if `word` is that and the next item's first.
pub(super) fn closer_in(word: &str) -> Option<usize> {
    const CLOSERS: &str = "cifre caractere distincte naturale nenule intregi englez spatiu spatii intrare crescator doua";
    let rest = CLOSERS.split(' ').find_map(|closer| word.strip_prefix(closer))?;
    let is_ending = ["le", "lo", "lu", "ul", "es", "ea"].iter().any(|it| rest.starts_with(it));
    let is_word = rest.len() > 3 || SHORT_OPENERS.contains(&rest);
    (is_word && !is_ending).then_some(word.len() - rest.len())
}

/// The key word that `word` is short for, or is but for one letter that is dropped, added, changed or moved.
pub(super) fn meant(word: &str) -> Option<&'static str> {
    /// Each is long enough for no other word to be a letter away from it, its ending aside.
    const KEY_WORDS: &str = "caractere contine distincte elementele garanteaza intervalul intotdeauna \
        lungimea naturale numerele reprezentand semnificatia separate urmatoarele";
    // A difference at the start is another word, and one at the end another form of this one.
    let is_slip = |key: &&str| {
        let has_its_letters = key.len() == word.len() && key.chars().all(|it| word.contains(it));
        word.get(..2) == key.get(..2)
            && (word.ends_with(&key[key.len() - 2..]) || has_its_letters && word.ends_with('e'))
            && strsim::osa_distance(word, key) == 1
    };
    KEY_WORDS.split(' ').find(is_slip).or((word == "pt").then_some("pentru"))
}
