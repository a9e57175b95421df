"""One German sentence for each rule of the triples, annotated in all three schemes.

A word is form/TAG, form/lemma/TAG or form/lemma/TAG/case. A tree has head:label for each word.
"""

from typing import NamedTuple

SCHEMES = ("tiger", "ud", "hamburg")


class Sentence(NamedTuple):
    words: str
    triples: str
    tiger: str
    ud: str
    hamburg: str

    def rows(self, scheme):
        """form, lemma, tag, features, head, label"""
        for word, arc in zip(self.words.split(), getattr(self, scheme).split(), strict=True):
            form, *rest = word.split("/")
            lemma, tag, *case = rest if len(rest) > 1 else (form, *rest)
            head, label = arc.split(":", 1)
            yield form, lemma, tag, f"Case={case[0]}" if case else "_", int(head), label

    def expected(self):
        return sorted(tuple(triple.split()) for triple in self.triples.split(", ") if triple)


RULES = {
    "transitive": Sentence(
        "Kinder/Kind/NN essen/VVFIN süße/süß/ADJA Glasur/NN ./$.",
        "Kind subj_tr essen, Glasur obj essen, Kind verb Glasur, süß nmod Glasur",
        "2:SB 0:-- 4:NK 2:OA 2:--",
        "2:nsubj 0:root 4:amod 2:obj 2:punct",
        "2:subj 0:root 4:attr 2:obja 0:root",
    ),
    "intransitive name": Sentence(
        "Anna/NE schläft/schlafen/VVFIN", "Anna subj_intr schlafen",
        "2:SB 0:--", "2:nsubj 0:root", "2:subj 0:root",
    ),
    "pronoun object": Sentence(
        "Kinder/Kind/NN essen/VVFIN sie/PPER", "Kind subj_tr essen",
        "2:SB 0:-- 2:OA", "2:nsubj 0:root 2:obj", "2:subj 0:root 2:obja",
    ),
    "reflexive": Sentence(
        "Kinder/Kind/NN lachen/VVFIN und/KON schämen/VVFIN sich/sich/PRF/Acc",
        "Kind subj_intr lachen, Kind subj_tr schämen",
        "2:SB 0:-- 2:CD 3:CJ 4:OA",
        "2:nsubj 0:root 4:cc 2:conj 4:expl:pv",
        "2:subj 0:root 2:kon 3:cj 4:obja",
    ),
    "dative": Sentence(
        "Er/er/PPER gibt/geben/VVFIN Kindern/Kind/NN/Dat Brot/NN", "Kind iobj geben, Brot obj geben",
        "2:SB 0:-- 2:DA 2:OA", "2:nsubj 0:root 2:obl:arg 2:obj", "2:subj 0:root 2:objd 2:obja",
    ),
    "particle": Sentence(
        "Bäcker/NN schauen/VVFIN Tricks/Trick/NN ab/PTKVZ",
        "Bäcker subj_tr abschauen, Trick obj abschauen, Bäcker verb Trick",
        "2:SB 0:-- 2:OA 2:SVP", "2:nsubj 0:root 2:obj 2:compound:prt", "2:subj 0:root 2:obja 2:avz",
    ),
    "auxiliary with a particle": Sentence(
        "Anna/NE hat/haben/VAFIN Reisen/Reise/NN vor/PTKVZ",
        "Anna subj_tr vorhaben, Reise obj vorhaben, Anna verb Reise",
        "2:SB 0:-- 2:OA 2:SVP", "2:nsubj 0:root 2:obj 2:compound:prt", "2:subj 0:root 2:obja 2:avz",
    ),
    "haben is no full verb": Sentence(
        "Anna/NE hat/haben/VVFIN Autos/Auto/NN", "",
        "2:SB 0:-- 2:OA", "2:nsubj 0:root 2:obj", "2:subj 0:root 2:obja",
    ),
    "auxiliaries hand down": Sentence(
        "Anna/NE soll/sollen/VMFIN im/APPRART Ofen/NN Brot/NN gebacken/backen/VVPP haben/VAINF",
        "Anna subj_tr backen, Brot obj backen, Anna verb Brot, backen prep:in Ofen",
        "2:SB 0:-- 2:MO 3:NK 7:OA 7:OC 2:OC",
        "6:nsubj 6:aux 4:case 6:obl 6:obj 0:root 6:aux",
        "2:subj 0:root 2:pp 3:pn 6:obja 7:aux 2:aux",
    ),
    "infinitive": Sentence(
        "Anna/NE beginnt/beginnen/VVFIN Glasur/NN aufzutragen/auftragen/VVIZU",
        "Anna subj_intr beginnen, auftragen comp beginnen, Glasur obj auftragen",
        "2:SB 0:-- 4:OA 2:OC", "2:nsubj 0:root 4:obj 2:xcomp", "2:subj 0:root 4:obja 2:obji",
    ),
    "auxiliary as complement": Sentence(
        "Sie/sie/PPER glaubt/glauben/VVFIN dass/KOUS er/PPER es/PPER gelesen/lesen/VVPP hat/haben/VAFIN",
        "lesen comp glauben",
        "2:SB 0:-- 7:CP 7:SB 6:OA 7:OC 2:OC",
        "2:nsubj 0:root 6:mark 6:nsubj 6:obj 2:ccomp 6:aux",
        "2:subj 0:root 7:konj 7:subj 6:obja 7:aux 2:objc",
    ),
    "clause under a modal": Sentence(
        "Anna/NE will/wollen/VMFIN dass/KOUS Kinder/Kind/NN schlafen/VVFIN", "Kind subj_intr schlafen",
        "2:SB 0:-- 5:CP 5:SB 2:OC",
        "2:nsubj 0:root 5:mark 5:nsubj 2:ccomp",
        "2:subj 0:root 5:konj 5:subj 2:objc",
    ),
    "pronominal adverb": Sentence(
        "Sie/sie/PPER achtet/achten/VVFIN darauf/PROAV dass/KOUS er/PPER schläft/schlafen/VVFIN",
        "schlafen comp achten",
        "2:SB 0:-- 2:OP 6:CP 6:SB 3:RE",
        "2:nsubj 0:root 2:advmod 6:mark 6:nsubj 2:ccomp",
        "2:subj 0:root 2:objp 6:konj 6:subj 3:objc",
    ),
    "object es": Sentence(
        "Anna/NE liebt/lieben/VVFIN es/es/PPER/Acc zu/PTKZU backen/VVINF",
        "Anna subj_tr lieben, backen comp lieben",
        "2:SB 0:-- 2:OA 5:PM 3:RE",
        "2:nsubj 0:root 2:expl 5:mark 2:xcomp",
        "2:subj 0:root 2:obja 5:part 2:obji",
    ),
    "subject es": Sentence(
        "Es/es/PPER/Nom freut/freuen/VVFIN ihn/er/PPER dass/KOUS sie/PPER lacht/lachen/VVFIN", "",
        "2:SB 0:-- 2:OA 6:CP 6:SB 1:RE",
        "2:expl 0:root 2:obj 6:mark 6:nsubj 2:csubj",
        "2:expl 0:root 2:obja 6:konj 6:subj 2:subjc",
    ),
    "passive": Sentence(
        "Brot/NN wird/werden/VAFIN vom/APPRART Bäcker/NN gebacken/backen/VVPP",
        "Brot obj backen, Bäcker subj_tr backen, Bäcker verb Brot",
        "2:SB 0:-- 5:SBP 3:NK 2:OC",
        "5:nsubj:pass 5:aux:pass 4:case 5:obl:agent 0:root",
        "2:subj 0:root 5:pp 3:pn 2:aux",
    ),
    "perfect passive": Sentence(
        "Brot/NN ist/sein/VAFIN von/APPR Anna/NE gebacken/backen/VVPP worden/werden/VAPP",
        "Brot obj backen, Anna subj_tr backen, Anna verb Brot",
        "2:SB 0:-- 2:MO 3:NK 6:OC 2:OC",
        "5:nsubj:pass 5:aux 4:case 5:obl 0:root 5:aux:pass",
        "2:subj 0:root 5:pp 3:pn 6:aux 2:aux",
    ),
    "sein with zu": Sentence(
        "Brot/NN ist/sein/VAFIN zu/PTKZU backen/VVINF", "Brot obj backen",
        "2:SB 0:-- 4:PM 2:OC", "4:nsubj:pass 4:aux:pass 4:mark 0:root", "2:subj 0:root 4:part 2:aux",
    ),
    "sein with a clause": Sentence(
        "Ziel/NN ist/sein/VAFIN Brot/NN zu/PTKZU backen/VVINF", "Brot obj backen",
        "2:PD 0:-- 5:OA 5:PM 2:SB", "5:nsubj 5:cop 5:obj 5:mark 0:root", "2:pred 0:root 5:obja 5:part 2:subjc",
    ),
    "future perfect": Sentence(
        "Anna/NE wird/werden/VAFIN gekommen/kommen/VVPP sein/VAINF", "Anna subj_intr kommen",
        "2:SB 0:-- 4:OC 2:OC", "3:nsubj 3:aux 0:root 3:aux", "2:subj 0:root 4:aux 2:aux",
    ),
    "future": Sentence(
        "Anna/NE wird/werden/VAFIN schlafen/VVINF", "Anna subj_intr schlafen",
        "2:SB 0:-- 2:OC", "3:nsubj 3:aux 0:root", "2:subj 0:root 2:aux",
    ),
    "perfect with sein": Sentence(
        "Anna/NE ist/sein/VAFIN vom/APPRART Markt/NN gekommen/kommen/VVPP",
        "Anna subj_intr kommen, kommen prep:von Markt",
        "2:SB 0:-- 5:MO 3:NK 2:OC", "5:nsubj 5:aux 4:case 5:obl 0:root", "2:subj 0:root 5:pp 3:pn 2:aux",
    ),
    "predicative participle": Sentence(
        "Türen/Tür/NN sind/sein/VAFIN seit/APPR Montag/NN geschlossen/schließen/VVPP",
        "schließen prep:seit Montag",
        "2:SB 0:-- 2:MO 3:NK 2:PD",
        "5:nsubj:pass 5:aux:pass 4:case 5:obl 0:root",
        "2:subj 0:root 2:pp 3:pn 2:pred",
    ),
    "participle under bleiben": Sentence(
        "Türen/Tür/NN bleiben/VVFIN geschlossen/schließen/VVPP", "Tür subj_intr bleiben",
        "2:SB 0:-- 2:PD", "2:nsubj 0:root 2:xcomp", "2:subj 0:root 2:pred",
    ),
    "copula": Sentence(
        "Anna/NE ist/sein/VAFIN in/APPR Bonn/NE Ärztin/NN", "",
        "2:SB 0:-- 2:MO 3:NK 2:PD", "5:nsubj 5:cop 4:case 5:obl 0:root", "2:subj 0:root 2:pp 3:pn 2:pred",
    ),
    "coordinated nouns and adjectives": Sentence(
        "Er/er/PPER kauft/kaufen/VVFIN süße/süß/ADJA und/KON reife/reif/ADJA Äpfel/Apfel/NN ,/$, Brot/NN und/KON Milch/NN",
        "süß nmod Apfel, reif nmod Apfel, Apfel obj kaufen, Brot obj kaufen, Milch obj kaufen",
        "2:SB 0:-- 6:NK 3:CD 4:CJ 2:OA 6:-- 6:CJ 8:CD 9:CJ",
        "2:nsubj 0:root 6:amod 5:cc 3:conj 2:obj 8:punct 6:conj 10:cc 6:conj",
        "2:subj 0:root 6:attr 3:kon 4:cj 2:obja 0:root 6:kon 8:kon 9:cj",
    ),
    "coordinated complements": Sentence(
        "Er/er/PPER versucht/versuchen/VVFIN zu/PTKZU essen/VVINF und/KON zu/PTKZU trinken/VVINF",
        "essen comp versuchen, trinken comp versuchen",
        "2:SB 0:-- 4:PM 2:OC 4:CD 7:PM 5:CJ",
        "2:nsubj 0:root 4:mark 2:xcomp 7:cc 7:mark 4:conj",
        "2:subj 0:root 4:part 2:obji 4:kon 7:part 5:cj",
    ),
    "objects stay with their conjunct": Sentence(
        "Anna/NE hat/haben/VAFIN Brot/NN gekauft/kaufen/VVPP und/KON ist/sein/VAFIN gegangen/gehen/VVPP",
        "Anna subj_tr kaufen, Brot obj kaufen, Anna verb Brot, Anna subj_intr gehen",
        "2:SB 0:-- 4:OA 2:OC 2:CD 5:CJ 6:OC",
        "4:nsubj 4:aux 4:obj 0:root 7:cc 7:aux 4:conj",
        "2:subj 0:root 4:obja 2:aux 2:kon 5:cj 6:aux",
    ),
    "own subject": Sentence(
        "Anna/NE lacht/lachen/VVFIN und/KON es/es/PPER/Nom regnet/regnen/VVFIN", "Anna subj_intr lachen",
        "2:SB 0:-- 2:CD 5:EP 3:CJ", "2:nsubj 0:root 5:cc 5:expl 2:conj", "2:subj 0:root 2:kon 5:subj 3:cj",
    ),
    "two passives": Sentence(
        "Brot/NN soll/sollen/VMFIN gebacken/backen/VVPP und/KON verkauft/verkaufen/VVPP werden/VAINF",
        "Brot obj backen, Brot obj verkaufen",
        "2:SB 0:-- 6:OC 3:CD 4:CJ 2:OC",
        "3:nsubj:pass 3:aux 0:root 5:cc 3:conj 5:aux:pass",
        "2:subj 0:root 6:aux 3:kon 4:cj 2:aux",
    ),
    "passive and active": Sentence(
        "Brot/NN wird/werden/VAFIN gebacken/backen/VVPP und/KON duftet/duften/VVFIN",
        "Brot obj backen, Brot subj_intr duften",
        "2:SB 0:-- 2:OC 2:CD 4:CJ", "3:nsubj:pass 3:aux:pass 0:root 5:cc 3:conj", "2:subj 0:root 2:aux 2:kon 4:cj",
    ),
    "phrases on a noun": Sentence(
        "Recht/NN auf/APPR Auskunft/NN und/KON Hilfe/NN und/KON zur/APPRART Klage/NN",
        "Recht prep:auf Auskunft, Recht prep:auf Hilfe, Recht prep:zu Klage",
        "0:-- 1:MNR 2:NK 3:CD 4:CJ 2:CD 6:CJ 7:NK",
        "0:root 3:case 1:nmod 5:cc 3:conj 8:cc 8:case 3:conj",
        "0:root 1:pp 2:pn 3:kon 4:cj 2:kon 6:cj 7:pn",
    ),
    "flat phrase and light verb": Sentence(
        "Er/er/PPER kommt/kommen/VVFIN zum/APPRART guten/gut/ADJA Ende/NN", "kommen prep:zu Ende, gut nmod Ende",
        "2:SB 0:-- 2:CVC 3:NK 3:NK", "2:nsubj 0:root 5:case 5:amod 2:obl", "2:subj 0:root 2:objp 5:attr 3:pn",
    ),
    "als": Sentence(
        "Er/er/PPER arbeitet/arbeiten/VVFIN als/APPR Bäcker/NN", "",
        "2:SB 0:-- 2:MO 3:NK", "2:nsubj 0:root 4:case 2:obl", "2:subj 0:root 2:kom 3:cj",
    ),
    "genitive": Sentence(
        "strittige/strittig/ADJA Entscheidung/NN des/der/ART Schiedsrichters/Schiedsrichter/NN/Gen",
        "strittig nmod Entscheidung, Schiedsrichter gen Entscheidung, strittig gen:Entscheidung Schiedsrichter",
        "2:NK 0:-- 4:NK 2:AG", "2:amod 0:root 4:det 2:nmod", "2:attr 0:root 4:det 2:gmod",
    ),
    "genitive needs its case": Sentence(
        "Annas/Anna/NE Tasse/NN Tee/Tee/NN/Acc", "Anna gen Tasse",
        "2:AG 0:-- 2:AG", "2:nmod:poss 0:root 2:nmod", "2:gmod 0:root 2:gmod",
    ),
}  # fmt: skip
