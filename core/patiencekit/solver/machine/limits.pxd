ctypedef long long CardSet
ctypedef unsigned long long Key
