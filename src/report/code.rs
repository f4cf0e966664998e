//! What went wrong, for programs: the same in every language and every release.

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Code {
    // The command line and files
    Usage,
    Cancelled,
    CannotRead,
    CannotWrite,
    AlreadyExists,
    InputTooLarge,
    BinaryFile,

    // A problem
    UnknownProblem,
    NoManifest,
    NoFormat,
    BadManifest,
    BadFormat,
    NoEditorial,
    NoExplanation,
    NoReference,
    NoTests,
    NoAnswer,
    EmptySubtask,
    CannotGenerate,

    // A reply
    UnknownQuestion,
    BadReply,

    // An input
    NoInputs,
    EmptyInput,
    BinaryInput,
    TooFewValues,
    TooManyValues,
    MissingEnd,
    BadCount,
    CountTooLarge,
    BrokenConstraint,
    TooManyRows,
    TooCostly,
    OutOfMemory,
    NotACharacter,
    NotANumber,
    NotWhole,
    NegativeNumber,
    AmbiguousNumber,
    NumberTooLarge,
    ValueTooSmall,
    WrongEncoding,
    CarriageReturn,
    NoFinalLineEnd,
    ExpectedLineEnd,
    ExpectedSpace,
    SurplusBlank,
    WrongSpelling,

    // A program
    NotAProgram,
    NoCompiler,
    DoesNotCompile,
    CompileError,
    CannotRun,
    CheckerFailed,
    ProgramFailed,

    // What a class hands in
    NoSolutions,
    NoSource,
    SeveralSources,
    NotAFile,
    TooLarge,
    BadZip,

    // Importing
    TooManySources,
    WebAddress,
    Pdf,
    NotText,
    NotAStatement,
    FunctionOnly,
    MalformedPackage,
    BadArchive,
    UnsafeArchive,
    ArchiveTooLarge,

    // Verifying
    PartialFormat,
    OnlyExamples,
    InvalidTest,
    OutsideSubtask,
    FilteredTest,
    UnscoredTests,
    PointsTotal,
    BoundNotReached,
    LooseTolerance,
    CheckerAcceptsJunk,
    AnswerRefused,
    AnswerMismatch,
    ReferenceFails,
    ThinMargin,
    OtherVerdict,
    OtherScore,
    MissingTest,
}
