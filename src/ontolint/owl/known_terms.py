"""The terms of well-known vocabularies, former terms included."""

from ontolint.owl.vocabulary import DC, DCTERMS, OBO_IN_OWL, OWL, RDF, RDFS, SKOS, WELL_KNOWN_PREFIXES, XSD

_DC = """contributor coverage creator date description format identifier language publisher relation rights source
subject title type """

_TERMS = {
    RDF: """
        Alt Bag CompoundLiteral HTML JSON List PlainLiteral Property Seq Statement XMLLiteral dirLangString direction
        first langRange langString language nil object predicate reifies rest subject type value
    """,
    RDFS: """
        Class Container ContainerMembershipProperty Datatype Literal Resource comment domain isDefinedBy label member
        range seeAlso subClassOf subPropertyOf
    """,
    OWL: """
        AllDifferent AllDisjointClasses AllDisjointProperties Annotation AnnotationProperty AsymmetricProperty Axiom
        Class DataRange DatatypeProperty DeprecatedClass DeprecatedProperty FunctionalProperty
        InverseFunctionalProperty IrreflexiveProperty NamedIndividual NegativePropertyAssertion Nothing ObjectProperty
        Ontology OntologyProperty ReflexiveProperty Restriction SymmetricProperty Thing TransitiveProperty
        allValuesFrom annotatedProperty annotatedSource annotatedTarget assertionProperty backwardCompatibleWith
        bottomDataProperty bottomObjectProperty cardinality complementOf datatypeComplementOf deprecated differentFrom
        disjointUnionOf disjointWith distinctMembers equivalentClass equivalentProperty hasKey hasSelf hasValue
        imports incompatibleWith intersectionOf inverseOf maxCardinality maxQualifiedCardinality members
        minCardinality minQualifiedCardinality onClass onDataRange onDatatype onProperties onProperty oneOf
        priorVersion propertyChainAxiom propertyDisjointWith qualifiedCardinality rational real sameAs someValuesFrom
        sourceIndividual targetIndividual targetValue topDataProperty topObjectProperty unionOf versionIRI versionInfo
        withRestrictions
    """,
    XSD: """
        ENTITIES ENTITY ID IDREF IDREFS NCName NMTOKEN NMTOKENS NOTATION Name QName anyAtomicType anySimpleType
        anyType anyURI base64Binary boolean byte date dateTime dateTimeStamp dayTimeDuration decimal double duration
        enumeration explicitTimezone float fractionDigits gDay gMonth gMonthDay gYear gYearMonth hexBinary int integer
        language length long maxExclusive maxInclusive maxLength minExclusive minInclusive minLength negativeInteger
        nonNegativeInteger nonPositiveInteger normalizedString pattern positiveInteger short string time token
        totalDigits unsignedByte unsignedInt unsignedLong unsignedShort whiteSpace yearMonthDuration
    """,
    SKOS: """
        Collection Concept ConceptScheme OrderedCollection altLabel broadMatch broader broaderTransitive changeNote
        closeMatch definition editorialNote exactMatch example hasTopConcept hiddenLabel historyNote inScheme
        mappingRelation member memberList narrowMatch narrower narrowerTransitive notation note prefLabel related
        relatedMatch scopeNote semanticRelation topConceptOf CollectableProperty altSymbol isPrimarySubjectOf
        isSubjectOf prefSymbol primarySubject subject subjectIndicator symbol
    """,
    DC: _DC,
    DCTERMS: _DC
    + """
        Agent AgentClass BibliographicResource Box DCMIType DDC FileFormat Frequency IMT ISO3166 ISO639-2 ISO639-3
        Jurisdiction LCC LCSH LicenseDocument LinguisticSystem Location LocationPeriodOrJurisdiction MESH MediaType
        MediaTypeOrExtent MethodOfAccrual MethodOfInstruction NLM Period PeriodOfTime PhysicalMedium PhysicalResource
        Point Policy ProvenanceStatement RFC1766 RFC3066 RFC4646 RFC5646 RightsStatement SizeOrDuration Standard TGN
        UDC URI W3CDTF abstract accessRights accrualMethod accrualPeriodicity accrualPolicy alternative audience
        available bibliographicCitation conformsTo created dateAccepted dateCopyrighted dateSubmitted educationLevel
        extent hasFormat hasPart hasVersion instructionalMethod isFormatOf isPartOf isReferencedBy isReplacedBy
        isRequiredBy isVersionOf issued license mediator medium modified provenance references replaces requires
        rightsHolder spatial tableOfContents temporal valid
    """,
    WELL_KNOWN_PREFIXES["foaf"]: """
        Agent Document Group Image LabelProperty OnlineAccount OnlineChatAccount OnlineEcommerceAccount
        OnlineGamingAccount Organization Person PersonalProfileDocument Project account accountName
        accountServiceHomepage age aimChatID based_near birthday currentProject depiction depicts dnaChecksum
        familyName family_name firstName focus fundedBy geekcode gender givenName givenname holdsAccount homepage
        icqChatID img interest isPrimaryTopicOf jabberID knows lastName logo made maker mbox mbox_sha1sum member
        membershipClass msnChatID myersBriggs name nick openid page pastProject phone plan primaryTopic publications
        schoolHomepage sha1 skypeID status surname theme thumbnail tipjar title topic topic_interest weblog
        workInfoHomepage workplaceHomepage yahooChatID
    """,
    WELL_KNOWN_PREFIXES["prov"]: """
        Accept Activity ActivityInfluence Agent AgentInfluence Association Attribution Bundle Collection Communication
        Contribute Contributor Copyright Create Creator Delegation Derivation Dictionary DirectQueryService
        EmptyCollection EmptyDictionary End Entity EntityInfluence Generation Influence Insertion InstantaneousEvent
        Invalidation KeyEntityPair Location Modify Organization Person Plan PrimarySource Publish Publisher Quotation
        Removal Replace Revision RightsAssignment RightsHolder Role ServiceDescription SoftwareAgent Start Submit Usage
        actedOnBehalfOf activity activityOfInfluence agent agentOfInfluence alternateOf aq asInBundle atLocation atTime
        category component constraints contributed definition derivedByInsertionFrom derivedByRemovalFrom
        describesService dictionary dm editorialNote editorsDefinition ended endedAtTime entity entityOfInfluence
        generalizationOf generated generatedAsDerivation generatedAtTime hadActivity hadDelegate hadDerivation
        hadDictionaryMember hadGeneration hadInfluence hadMember hadPlan hadPrimarySource hadRevision hadRole hadUsage
        has_anchor has_provenance has_query_service influenced influencer informed insertedKeyEntityPair invalidated
        invalidatedAtTime inverse locationOf mentionOf n order pairEntity pairKey pingback provenanceUriTemplate
        qualifiedAssociation qualifiedAssociationOf qualifiedAttribution qualifiedAttributionOf qualifiedCommunication
        qualifiedCommunicationOf qualifiedDelegation qualifiedDelegationOf qualifiedDerivation qualifiedDerivationOf
        qualifiedEnd qualifiedEndOf qualifiedForm qualifiedGeneration qualifiedGenerationOf qualifiedInfluence
        qualifiedInfluenceOf qualifiedInsertion qualifiedInvalidation qualifiedInvalidationOf qualifiedPrimarySource
        qualifiedQuotation qualifiedQuotationOf qualifiedRemoval qualifiedRevision qualifiedSourceOf qualifiedStart
        qualifiedStartOf qualifiedUsage qualifiedUsingActivity quotedAs removedKey revisedEntity sharesDefinitionWith
        specializationOf started startedAtTime todo unqualifiedForm used value wasActivityOfInfluence wasAssociateFor
        wasAssociatedWith wasAttributedTo wasDerivedFrom wasEndedBy wasGeneratedBy wasInfluencedBy wasInformedBy
        wasInvalidatedBy wasMemberOf wasPlanOf wasPrimarySourceOf wasQuotedFrom wasRevisionOf wasRoleIn wasStartedBy
        wasUsedBy wasUsedInDerivation
    """,
    OBO_IN_OWL: """
        DbXref Definition ObsoleteClass ObsoleteProperty Subset SubsetProperty Synonym SynonymType SynonymTypeProperty
        consider created_by creation_date hasAlternativeId hasBroadSynonym hasDbXref hasDefaultNamespace hasDefinition
        hasExactSynonym hasNarrowSynonym hasOBOFormatVersion hasOBONamespace hasRelatedSynonym hasScope hasSubset
        hasSynonym hasSynonymType inSubset shorthand
    """,
}

# Any tag of an OBO file becomes a term of oboInOwl, and PROV has had drafts and extensions.
OPEN_NAMESPACES = (OBO_IN_OWL, WELL_KNOWN_PREFIXES["prov"])

KNOWN_TERMS = {namespace: frozenset(terms.split()) for namespace, terms in _TERMS.items()}
