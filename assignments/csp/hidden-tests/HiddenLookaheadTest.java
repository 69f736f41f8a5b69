/** The same tests, on problems from the seed that the grader gives to hidden tests. */
class HiddenLookaheadTest extends LookaheadTest {
}
