package prowl;

import prowl.testkit.PublicApiCheck;

class PublicApiTest extends PublicApiCheck {}
