package sudoku.grader.intake;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.intake.archives.Retry;
import sudoku.grader.intake.sites.Share;
import sudoku.grader.intake.sources.SourceSelector;
import sudoku.grader.intake.sources.Starter;
import sudoku.grader.submission.Origin;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SiteEntry;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** What one student handed in, not yet read. A class's uploads are read one at a time, so any number fit in memory. */
public final class Upload {
    private static final int MOST_REPAIRS = 30;
    private static final int MOST_UNREADABLE = 3;

    private final String download;
    private final List<Share> shares;
    private final Student student;

    /** The upload of the student whom the download names. They are late if any part of it is. */
    Upload(String download, List<Share> shares) {
        this(download, shares, shares.stream().map(Share::student).filter(each -> each.status() == Student.Status.LATE)
                .findFirst().orElse(shares.get(0).student()));
    }

    private Upload(String download, List<Share> shares, Student student) {
        this.download = download;
        this.shares = List.copyOf(shares);
        this.student = student;
    }

    /** Whose it is. */
    public Student student() {
        return student;
    }

    /** The same upload, as this student's. */
    Upload by(Student owner) {
        return new Upload(download, shares, owner);
    }

    /** What the course site calls it. */
    SiteEntry entry() {
        Share first = shares.get(0);
        return first.site() == Site.PLAIN ? SiteEntry.NONE : new SiteEntry(first.site(), first.student().name(),
                first.student().id(), shares.stream().filter(share -> share.site() == Site.CANVAS && share.serial() > 0)
                        .map(share -> new SiteEntry.CanvasFile(share.serial(), share.item().name())).toList());
    }

    /** Reads and mends it, and notes where it came from. Trouble that is not the student's ends the run. */
    Received receive(Starter starter, TextDecoder decoder) {
        Unpacker.Unpacked contents =
                Retry.reading("the work of " + student().id(), () -> Unpacker.unpack(shares, decoder));
        contents.found().forEach(found -> found.encoding()
                .ifPresent(encoding -> decoder.tell(found.file().path() + " of " + student().id(), encoding)));
        SourceSelector selector =
                new SourceSelector(contents.pastLimit().isPresent() ? List.of() : contents.found(), starter);
        long serial = shares.stream().mapToLong(Share::serial).max().orElse(0);
        long handedIn = shares.stream().flatMap(share -> share.handedIn().stream()).mapToLong(Instant::toEpochMilli)
                .max().orElse(0);
        Submission submission = submissionOf(contents, selector)
                .withDoubts(shares.stream().flatMap(share -> share.doubts().stream()).toList());
        // A file that the instructor has put in among a site's is as good as mailed.
        Site site = shares.stream().anyMatch(share -> share.site() == Site.PLAIN) ? Site.PLAIN : entry().site();
        return new Received(submission, new Origin(site, download, serial, selector.modified(), handedIn, entry()),
                starter.isAllOf(submission), contents.otherFiles());
    }

    private Submission submissionOf(Unpacker.Unpacked contents, SourceSelector selector) {
        List<String> unreadable = contents.unreadable().stream().limit(MOST_UNREADABLE).toList();
        if (selector.sources().isEmpty()) {
            return Submission.unusable(student(), contents.pastLimit()
                    .orElse(unreadable.isEmpty() ? nothingIn(contents) : String.join(". ", unreadable) + "."));
        }
        List<String> repairs = Stream.of(unreadable.stream().map(why -> why + ".").toList(), contents.repairs(),
                selector.repairs()).flatMap(List::stream).limit(MOST_REPAIRS).toList();
        List<String> encodings = contents.found().stream().filter(found -> selector.sources().contains(found.file()))
                .flatMap(found -> found.encoding().stream()).distinct().toList();
        // The file that could not be read may be the one that was meant.
        return new Submission(student(), selector.sources(), repairs, selector.doubts(), Optional.empty(), encodings)
                .withDoubts(unreadable.stream().map(why -> "not read: " + why).toList());
    }

    private static String nothingIn(Unpacker.Unpacked contents) {
        List<String> others = contents.others();
        if (others.isEmpty()) {
            return contents.hasResults() ? "Only the results of an earlier grading were handed in."
                    : "Nothing was handed in.";
        }
        return "No .java file, notebook or .zip was handed in, only "
                + others.stream().limit(4).collect(Collectors.joining(", ")) + (others.size() > 4 ? " and more." : ".");
    }
}
