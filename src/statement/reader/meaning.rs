//! What rules produce, and the categories by which they call on one another.

use super::formula::{Formula, Measure, Relation, Term};
use super::reason::Reason;
use super::token::Token;
use crate::format::Kind;

macro_rules! categories {
    ($($(#[$about:meta])* $category:ident,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(super) enum Category { $($(#[$about])* $category,)* }

        impl Category {
            pub(super) const ALL: &[Self] = &[$(Self::$category,)*];

            pub(super) fn named(name: &str) -> Option<Self> {
                let names = [$(stringify!($category),)*];
                names.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Self::ALL[at])
            }
        }
    };
}

categories! {
    Atom, Power, Product, Sum, Amount,
    /// A piece of a phrase.
    Wording,
    Phrase, Subject, Subjects, Side,
    /// Words for something that is worked out from the input.
    Derived,
    Relation, Unit, Set, Letters, Alphabet, Predicate, Choice, Predicates,
    /// A word between two things that are said of one subject.
    Joint,
    /// Words that say nothing of the input.
    Filler,
    Scope, Chain, Clause, Sentence,
    /// Where the story introduces a value.
    Introduction, Given, Heading,
    /// A promise that is kept by what is presumed for some reason.
    Presumable,
    /// Words that lead to a promise.
    Condition,
    /// Words that explain a bound.
    Gloss,
    Question, Permission,
    /// The story's names for the values of a row.
    Row,
    Block, Cases, Score, Place, Noun, Names, Announcement, Operation, Cue,
}

macro_rules! meanings {
    ($($variant:ident($kind:ty),)*) => {
        #[derive(Debug, Clone)]
        pub(super) enum Meaning { $($variant($kind),)* }
        $(
            impl From<$kind> for Meaning {
                fn from(meaning: $kind) -> Self { Self::$variant(meaning) }
            }

            impl Variant for $kind {
                fn of(meaning: &Meaning) -> Option<&Self> {
                    if let Meaning::$variant(it) = meaning { Some(it) } else { None }
                }
            }
        )*
    };
}

pub(super) trait Variant: Clone {
    fn of(meaning: &Meaning) -> Option<&Self>;
}

meanings! {
    Nothing(()),
    Token(Token),
    Term(Term),
    Relation(Relation),
    Measure(Measure),
    Letters(String),
    Predicate(Predicate),
    Scope(Scope),
    Claims(Vec<Claim>),
    Place(Whereabouts),
    Kind(Kind),
    Announcement(Announcement),
    Tokens(Vec<Token>),
    Cue(Cue),
    Question(Question),
    Reason(Reason),
}

/// Something that holds of some inputs and not of others.
#[derive(Debug, Clone)]
pub(super) enum Question {
    /// What would be presumed for any of these reasons.
    Whether(&'static [Reason]),
    /// One comparison.
    Case(Formula),
    /// There may be fewer things than this name says.
    TooMany(String),
    /// The input's only list may have no elements.
    Empty,
}

/// What is said of a value, or of a list as a whole.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Predicate {
    Compare(Relation, Term),
    /// The lower end, its relation to the value, the value's to the upper end, and that end.
    Between(Term, Relation, Relation, Term),
    Among(Vec<Term>),
    MultipleOf(Term),
    DivisorOf(Term),
    Letters(String),
    Is(Quality),
    Of(Measure, Box<Predicate>),
    /// So many of a list's elements are of that kind.
    Some {
        amount: Box<Predicate>,
        kind: Box<Predicate>,
    },
    /// Of the character with this subscript.
    At(&'static str, Box<Predicate>),
    /// Of the words in a text.
    EachWord(Box<Predicate>),
    Not(Box<Predicate>),
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
}

impl Predicate {
    pub(super) fn power_of_two() -> Self {
        Self::DivisorOf(Term::number(2).with('^', Term::number(62)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Quality {
    Natural,
    Integer,
    Nonzero,
    Even,
    Odd,
    Digit,
    /// A property of the format that takes one value.
    Single(&'static str),
    /// One that takes a list.
    Listed(&'static str),
    /// One that takes the graph's edges.
    Graph(&'static str),
    Distinct,
    /// No two rows have the same value in this one column.
    Unique,
    /// Two values have it in common.
    Same(Measure),
    /// How each element compares with the next.
    Neighbours(Relation),
    /// Not all the elements are equal.
    Varied,
    /// Some element is neither the least nor the greatest.
    ThreeValues,
    /// The `min` or the `max` of a list comes once.
    OneExtreme(&'static str),
    /// As many elements are even as are odd.
    HalfEven,
    /// Of a fraction's two values.
    FirstIsLess,
    /// A segment is parallel to an axis.
    Upright,
    /// The three values are a triangle's sides.
    Triangle,
    /// Each thing in a list is on a cell of its own.
    Apart,
    Coprime,
    /// Three points make a triangle.
    OffLine,
    Symmetric,
    NoLoops,
    /// Words may have more than one space between them.
    LooselySpaced,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Claim {
    pub(super) says: Saying,
    /// The case that it is limited to.
    pub(super) scope: Option<Scope>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Saying {
    Formula(Formula),
    /// Without a subject, it is about that of the claim before it.
    Of(Option<Term>, Predicate),
    /// The name stands for the term, as in "unde n este lungimea șirului".
    Means(String, Term),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Scope {
    Task(Term),
    Operation(Term),
    Value(Term, Term),
}

impl Scope {
    /// What "altfel" means after the case of task 1, or of task 2.
    pub(super) fn other(&self) -> Option<Self> {
        let other = |value: &Term| {
            let pair = [(1, 2), (2, 1)].into_iter().find(|it| *value == Term::number(it.0));
            pair.map(|it| Term::number(it.1))
        };
        match self {
            Self::Task(value) => other(value).map(Self::Task),
            Self::Value(name, value) => Some(Self::Value(name.clone(), other(value)?)),
            Self::Operation(_) => None,
        }
    }
}

/// Where in the file something is.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Whereabouts {
    /// One line, with its number if that is given.
    Line(Option<usize>),
    /// So many lines.
    Rows(Term),
    /// Lines, with no word on how many.
    SomeRows,
    /// "Then": it may be on the same line or on another.
    Next,
}

/// Values that the input section says are there.
#[derive(Debug, Clone)]
pub(super) enum Announcement {
    /// "n numere". Without a kind, the noun is not one of values: "cele n înălțimi".
    Array {
        count: Term,
        kind: Option<Kind>,
    },
    /// "m perechi": so many rows, of `width` values or of what is announced next.
    Rows {
        count: Term,
        width: usize,
        kind: Kind,
    },
    /// "trei numere".
    Several {
        count: usize,
        kind: Kind,
    },
    /// "cerința", which announces a value only if nothing else has.
    TheOne(Kind),
    /// "Și numărul de muchii", which announces a value only after others like it.
    AnotherCount,
    /// "Și frecvența lui", which may be one more value.
    Trait,
    Describing,
    Nothing,
}

/// Something that a phrase tells of the words around it.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Cue {
    // Of the layout.
    Unspaced,
    RowByRow,
    NamedList(String),
    /// The story has a list of so many elements.
    ListOf(String),
    GivenText,
    OneThing,
    Owners(usize),
    /// So many values are named by their nouns alone: "ziua, luna și anul".
    Enumerated(usize),
    EndsWith(&'static str),
    Preamble,
    /// Each of the things spoken of takes so many values, as a point takes two.
    Width(usize),
    Triangle,
    /// A list has one value more than its count says, or one fewer.
    OffByOne(char),
    /// A row starts with the count of its other values.
    OwnCount,
    /// There is no word on how many lines.
    ManyLines,
    /// The values go on to the end of the file.
    ToTheEnd,
    /// Some cells of a map cannot be entered.
    Obstacles,
    /// A number's divisors or prime factors are spoken of.
    Factors,
    /// One place on a map is spoken of.
    Landmark,
    /// Something is divided by this name.
    Divisor(String),
    /// The values say how much there is of something.
    Amounts,
    /// A text has capitals and small letters.
    BothCases,
    /// Single capitals in a list: "N, S, E sau V".
    Capitals(String),
    /// Characters that are spelt out one by one: "{'r', 'g', 'v'}".
    Signs(String),
    /// A number's sign is spoken of.
    Signed,
    MinusOne,
    Fractions,
    Base(String),
    /// A triangle is given by its sides.
    Sides,
    /// Something that everyone knows the range of, such as a school mark.
    Usual(u8, u8),
    /// No two things have the same of this trait.
    Different(Token),
    /// Points go round a polygon.
    Outline,
    /// A value is supposed to be this number.
    Case(String, usize),
    /// An index goes from 1 to this.
    UpTo(Term),
    /// This name counts the things that come next.
    SoManyFollow(String),
    /// The values right after it are there in one case only.
    ValuesInCase,
    /// So are those right before it.
    CaseOfValues,
    /// Values are the subject, and where they are comes next.
    ValuesFirst,
    /// The comma or the "și" before another of the things that one sentence lists.
    NextItem,
    /// What follows is there whatever the task.
    EveryCase,
    /// What follows is still for the task that was last named.
    SameCase,
    /// Two things are said of two others, each of its own.
    InTurn,
    /// The values come two at a time.
    Pairs,
    /// What follows is there instead of the values before it.
    Instead,
    /// And it is other values, not another meaning of the same ones.
    OtherValues,
    ManyTests,
    /// The statement fixes how many tests a file has.
    Tests(usize),
    OneTest,
    LineByLine,
    /// What one of the rows just announced holds.
    RowContents,
    Pointing,
    TaskChoice,
    // Of a sentence's purpose.
    Remark,
    Permission,
    /// Something can be done with this input, as it cannot with every other.
    Feasible,
    /// What may be done in the story, or what happens there.
    Play,
    /// Two things never share a place.
    Exclusion,
    Definition,
    Promise,
    /// A promise only if it is said of the input.
    Assertion,
    Guarantee,
    /// Things are said to be sorted.
    InOrder,
    /// Says how things are, and not what is done with them.
    State,
    /// Opens a sentence, and leaves its purpose to the rest.
    LeadIn,
    SmallResult,
    /// "Dacă n > 100, valorile sunt mai mici…".
    BoundInCase,
    /// Something fits in a type.
    Fitting,
    /// A number that something is compared with.
    Limit,
    /// It narrows a value down, whatever it means.
    Narrowing,
    /// A word that could narrow a value down, and here only says which one it is.
    NameOfValue,
    /// "N stupi": what a value counts.
    Counted(String, Token),
    /// "Stupul p": a noun, and the name that picks one such thing.
    OneOf(Token, String),
    Asked,
    Given,
    /// It says outright that it is about what is read.
    OfTheInput,
    /// In a story it holds of the things that are read, and is no rule of a game.
    Fact,
    Worth {
        points: f64,
        is_share: bool,
        is_further: bool,
    },
    FreePoints(f64),
    Scoring,
    // Of what the input describes.
    Nodes(Term),
    Grid(Term, Term),
    FromZero,
    /// So many things are numbered.
    Numbered(String),
    /// Things are numbered from 0 to this, and not to one less.
    ZeroTo(String),
    Cell,
    /// The names are at most a grid's count of rows, of columns, or both.
    Coordinates {
        names: Vec<String>,
        axes: [bool; 2],
    },
    /// It would make no sense as 0.
    Positive(String),
    /// Each of the story's things has such a number.
    EachHas(Predicate),
    /// So many of a number's digits are looked at, or taken out.
    SomeDigits {
        count: String,
        are_cut: bool,
    },
    /// A time of day or a date is spoken of.
    Time,
    /// What is asked needs a graph or a list with this property.
    Needs(&'static str),
    /// The story has a list in rising order, with this property.
    Rising(&'static str),
    /// A noun or a name is called so in passing. It may not stand for a part of the input.
    Described {
        word: Token,
        count: usize,
        said: Predicate,
    },
    /// What a list's length leaves when it is halved.
    Parity(u8),
    /// What is asked needs two of the things listed.
    TwoThings,
    /// A rectangle is given by its left corner, and then its right one.
    Corners,
    /// Something starts, and later ends.
    Span,
    /// Two values are the first and the last, or the least and the most.
    BothEnds,
    /// Something runs from one place to another.
    Link,
    Parents,
    Adjacency,
    Neighbours,
    Children,
    /// Something holds between any two nodes.
    AnyTwo,
    ParentOf(String),
    Syntax,
    TaskNumber(usize),
    /// Points are given for every task alike.
    EachTask,
    /// A list's item, which in the story may be a task.
    Item(usize),
    /// The first is at most the second.
    Ordered(String, String),
    /// "Maximul dintre x și y": they are in order only as the ends of a part of a list.
    Combined(String, String),
    /// It counts some of a text's characters, or of a list's digits.
    SomeSigns(String),
    /// It counts some of a list's elements, or names one's place.
    Within(String),
}
