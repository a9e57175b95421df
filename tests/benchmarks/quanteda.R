# Prints the seconds that quanteda's fcm takes for a window of 5, and the pairs that it counts.
# The input has one sentence a line, as bare lemmas; "0" keeps the place of punctuation.
suppressMessages(library(quanteda))
arguments <- commandArgs(trailingOnly = TRUE)
quanteda_options(threads = as.integer(arguments[2]))
words <- as.tokens(strsplit(readLines(arguments[1]), " ", fixed = TRUE))
words <- tokens_remove(words, "0", valuetype = "fixed", padding = TRUE)
seconds <- system.time(counts <- fcm(words, context = "window", window = 5, tri = TRUE))[["elapsed"]]
cat(seconds, sum(counts), "\n")
