package prowl.data;

import prowl.testkit.PublicApiCheck;

class PublicApiTest extends PublicApiCheck {}
