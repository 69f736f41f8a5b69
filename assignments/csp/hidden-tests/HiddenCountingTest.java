/** The same tests, on problems from the seed that the grader gives to hidden tests. */
class HiddenCountingTest extends CountingTest {
}
