package sudoku.classroom.roster;

import java.util.List;
import java.util.Optional;
import sudoku.common.errors.BadInputException;

/** Who works with whom. It keeps only the students who have a team. */
public record Teams(List<Roster.Member> members) {
    /** A class in which each works alone. */
    public static final Teams NONE = new Teams(List.of());

    public Teams {
        members = members.stream().filter(member -> !member.team().isEmpty()).toList();
    }

    /** Whether each works alone. */
    public boolean isEmpty() {
        return members.isEmpty();
    }

    /** The members of the team with this name. A file's name loses punctuation, so that need not match. */
    public List<Roster.Member> membersOf(String name) {
        List<Roster.Member> exact = members.stream().filter(member -> member.team().equals(name)).toList();
        String letters = Names.letters(name);
        if (!exact.isEmpty() || letters.isEmpty()) {
            return exact;
        }
        List<Roster.Member> alike =
                members.stream().filter(member -> Names.letters(member.team()).equals(letters)).toList();
        List<String> teams = alike.stream().map(Roster.Member::team).distinct().toList();
        if (teams.size() > 1) {
            throw new BadInputException("'" + name + "' could be any of the teams " + String.join(" and ", teams)
                    + ". Give them names that differ in a letter or a digit, and download again.");
        }
        return alike;
    }

    /** The member with this id. */
    public Optional<Roster.Member> memberWith(String id) {
        String wanted = IdFinder.normalized(id);
        return members.stream().filter(member -> IdFinder.normalized(member.id()).equals(wanted)).findFirst();
    }
}
