<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Scenarios</name>
    <message>
        <source>Avalanche: many keys expire together</source>
        <translation>缓存雪崩：大量 key 同时过期</translation>
    </message>
    <message>
        <source>At 7 s a whole batch expires: a lock helps little, but jitter spreads the load.</source>
        <translation>第 7 秒整批 key 过期：加锁收效甚微，随机过期时间却能把压力摊开。</translation>
    </message>
    <message>
        <source>No defense</source>
        <translation>无防御</translation>
    </message>
    <message>
        <source>Mutex</source>
        <translation>互斥锁</translation>
    </message>
    <message>
        <source>TTL jitter</source>
        <translation>随机过期时间</translation>
    </message>
    <message>
        <source>An overfull Bloom filter lets the attack in</source>
        <translation>布隆过滤器超载，挡不住攻击</translation>
    </message>
    <message>
        <source>A filter that holds four times the rows it was sized for passes two missing ids in three.</source>
        <translation>装入的数据达到设计容量的 4 倍时，三分之二不存在的 ID 都会被放行。</translation>
    </message>
    <message>
        <source>Bloom filter</source>
        <translation>布隆过滤器</translation>
    </message>
    <message>
        <source>An incomplete Bloom filter denies real rows</source>
        <translation>布隆过滤器不全，误拦真实数据</translation>
    </message>
    <message>
        <source>A filter that lacks a tenth of the rows tells a tenth of users that their row does not exist.</source>
        <translation>过滤器漏装一成数据，就有一成用户被告知数据不存在。</translation>
    </message>
    <message>
        <source>Incomplete filter</source>
        <translation>过滤器不全</translation>
    </message>
    <message>
        <source>A Bloom filter that misses new rows</source>
        <translation>布隆过滤器漏掉新数据</translation>
    </message>
    <message>
        <source>A row is created at 5 s, and a filter that is not told about it denies it.</source>
        <translation>第 5 秒新增一条数据，过滤器没有同步，便判定它不存在。</translation>
    </message>
    <message>
        <source>Not updated</source>
        <translation>不更新</translation>
    </message>
    <message>
        <source>Rebuilt every 12 s</source>
        <translation>每 12 秒重建</translation>
    </message>
    <message>
        <source>A Bloom filter stops missing ids</source>
        <translation>布隆过滤器拦住不存在的 ID</translation>
    </message>
    <message>
        <source>Of 10,000 missing ids a second, only the false positives reach the database.</source>
        <translation>每秒 10,000 个不存在的 ID，只有误判的那些会打到数据库。</translation>
    </message>
    <message>
        <source>Larger filter</source>
        <translation>更大的过滤器</translation>
    </message>
    <message>
        <source>Breakdown: one hot key expires</source>
        <translation>缓存击穿：一个热点 key 过期</translation>
    </message>
    <message>
        <source>At 7 s a hot key expires: watch how many readers rebuild it, and who has to wait.</source>
        <translation>第 7 秒热点 key 过期：看看有多少请求去重建缓存，又是谁在等待。</translation>
    </message>
    <message>
        <source>Logical expiry</source>
        <translation>逻辑过期</translation>
    </message>
    <message>
        <source>A breaker outlasts a hiccup</source>
        <translation>抖动已过，熔断未停</translation>
    </message>
    <message>
        <source>The database stalls for one second, and the breaker goes on refusing after it has recovered.</source>
        <translation>数据库只卡了一秒，恢复之后熔断器却还在拒绝请求。</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>熔断</translation>
    </message>
    <message>
        <source>Open for 10 s</source>
        <translation>熔断 10 秒</translation>
    </message>
    <message>
        <source>A breaker keeps cached reads alive</source>
        <translation>熔断保住缓存读取</translation>
    </message>
    <message>
        <source>When the database crawls, the breaker stops waiting for it, and cache hits get through again.</source>
        <translation>数据库变得极慢时，熔断器不再等它，命中缓存的请求又能正常返回。</translation>
    </message>
    <message>
        <source>A bulkhead with too few permits</source>
        <translation>信号量隔离的许可太少</translation>
    </message>
    <message>
        <source>With one permit in each instance, users are refused while the database is 60% idle.</source>
        <translation>每个实例只有一个许可，数据库还有 60% 空闲，用户却被拒绝。</translation>
    </message>
    <message>
        <source>Bulkhead</source>
        <translation>信号量隔离</translation>
    </message>
    <message>
        <source>Too few permits</source>
        <translation>许可太少</translation>
    </message>
    <message>
        <source>A bulkhead keeps workers free</source>
        <translation>信号量隔离保住工作线程</translation>
    </message>
    <message>
        <source>When the database crawls, only 20 workers may wait on it, and cache hits stay fast.</source>
        <translation>数据库变得极慢时，最多只有 20 个线程等它，命中缓存的请求依然很快。</translation>
    </message>
    <message>
        <source>A cache timeout that is too long</source>
        <translation>缓存超时设得太长</translation>
    </message>
    <message>
        <source>Redis hangs, and waiting for it takes every worker while the database has room to spare.</source>
        <translation>Redis 卡死，工作线程全都耗在等待上，数据库却还有余力。</translation>
    </message>
    <message>
        <source>Timeout of 4 s</source>
        <translation>超时 4 秒</translation>
    </message>
    <message>
        <source>Timeout of 1 s</source>
        <translation>超时 1 秒</translation>
    </message>
    <message>
        <source>Timeout of 50 ms</source>
        <translation>超时 50 ms</translation>
    </message>
    <message>
        <source>A rate limit is blind to slow queries</source>
        <translation>限流感知不到慢查询</translation>
    </message>
    <message>
        <source>The database slows down, but the limit goes on letting 700 queries a second in.</source>
        <translation>数据库变慢了，限流却照样每秒放行 700 次查询。</translation>
    </message>
    <message>
        <source>Database rate limit</source>
        <translation>数据库限流</translation>
    </message>
    <message>
        <source>A rate limit holds the database at 70%</source>
        <translation>限流把数据库负载压在 70%</translation>
    </message>
    <message>
        <source>During the outage the database stays at a safe load, and serves some users quickly.</source>
        <translation>宕机期间数据库保持在安全水位，部分用户仍能很快得到响应。</translation>
    </message>
    <message>
        <source>A slow load outlasts the second delete</source>
        <translation>慢加载拖过了第二次删除</translation>
    </message>
    <message>
        <source>Both deletes come before the load stores its old row, so the row stays stale.</source>
        <translation>两次删除都发生在旧值回填之前，旧数据就留在了缓存里。</translation>
    </message>
    <message>
        <source>Delay of 500 ms</source>
        <translation>延迟 500 ms</translation>
    </message>
    <message>
        <source>Delay of 1 s</source>
        <translation>延迟 1 秒</translation>
    </message>
    <message>
        <source>Mutex and fill token</source>
        <translation>互斥锁 + 回填令牌</translation>
    </message>
    <message>
        <source>A second delete ends the stale fill</source>
        <translation>第二次删除清掉回填的旧值</translation>
    </message>
    <message>
        <source>A slow load puts an old row back, and the second delete removes it half a second later.</source>
        <translation>慢加载把旧值写回缓存，半秒后第二次删除将它清除。</translation>
    </message>
    <message>
        <source>Mutex and double delete</source>
        <translation>互斥锁 + 延迟双删</translation>
    </message>
    <message>
        <source>Early refresh does not stop an avalanche</source>
        <translation>提前刷新挡不住雪崩</translation>
    </message>
    <message>
        <source>Keys that are seldom read get no reader in their last moments, and still expire together.</source>
        <translation>冷门 key 临近过期时无人访问，到头来还是同时过期。</translation>
    </message>
    <message>
        <source>Early refresh</source>
        <translation>提前刷新</translation>
    </message>
    <message>
        <source>Early refresh needs no lock</source>
        <translation>提前刷新无需加锁</translation>
    </message>
    <message>
        <source>A few readers reload the hot key shortly before 7 s, so it never expires.</source>
        <translation>快到第 7 秒时，少数请求提前重新加载热点 key，它便不会过期。</translation>
    </message>
    <message>
        <source>A client that ignores the failover</source>
        <translation>客户端没跟上故障转移</translation>
    </message>
    <message>
        <source>One panel stays with the old master, which returns read-only, so its cache slowly drains.</source>
        <translation>一个面板仍连着旧主节点，而它恢复后只读，缓存便逐渐流失。</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>Client stays behind</source>
        <translation>客户端未切换</translation>
    </message>
    <message>
        <source>Failover shortens an outage</source>
        <translation>故障转移缩短宕机时间</translation>
    </message>
    <message>
        <source>The master is gone for 20 s, but after 5 s a replica takes over with the data.</source>
        <translation>主节点宕机 20 秒，但 5 秒后从节点就带着数据接管了。</translation>
    </message>
    <message>
        <source>A fallback alone never acts</source>
        <translation>只配降级不会生效</translation>
    </message>
    <message>
        <source>An overloaded database is slow rather than broken, so the fallback has no error to catch.</source>
        <translation>数据库过载时只是变慢，并不报错，降级也就无从触发。</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Bulkhead and fallback</source>
        <translation>信号量隔离 + 降级</translation>
    </message>
    <message>
        <source>A fallback turns refusals into answers</source>
        <translation>降级把拒绝变成兜底响应</translation>
    </message>
    <message>
        <source>Both panels refuse the same reads during the outage, but one has something to show for them.</source>
        <translation>宕机期间两个面板拒绝的读请求相同，但其中一个还能返回兜底数据。</translation>
    </message>
    <message>
        <source>A busy row is never cached</source>
        <translation>频繁更新的数据进不了缓存</translation>
    </message>
    <message>
        <source>With fill tokens, a row that changes faster than it loads goes to the database on every read.</source>
        <translation>启用回填令牌后，更新比加载还快的数据每次读取都要查库。</translation>
    </message>
    <message>
        <source>Fill token</source>
        <translation>回填令牌</translation>
    </message>
    <message>
        <source>A fill token prevents the stale fill</source>
        <translation>回填令牌防止旧值回填</translation>
    </message>
    <message>
        <source>A row changes while it is being loaded, and only the token keeps the old version out.</source>
        <translation>数据在加载途中被修改，只有令牌能把旧版本挡在缓存之外。</translation>
    </message>
    <message>
        <source>Local copies go stale</source>
        <translation>本地副本变成旧数据</translation>
    </message>
    <message>
        <source>A row changes at 5.5 s, and three of the four instances go on serving the old one.</source>
        <translation>第 5.5 秒数据被修改，四个实例中有三个仍在返回旧值。</translation>
    </message>
    <message>
        <source>Redis only</source>
        <translation>仅 Redis</translation>
    </message>
    <message>
        <source>Local cache</source>
        <translation>多级缓存</translation>
    </message>
    <message>
        <source>Local TTL of 1 s</source>
        <translation>本地 TTL 1 秒</translation>
    </message>
    <message>
        <source>A local cache carries an outage</source>
        <translation>多级缓存扛住宕机</translation>
    </message>
    <message>
        <source>While Redis is gone, copies in each instance answer two reads in three.</source>
        <translation>Redis 宕机期间，各实例的本地副本扛下了三分之二的读请求。</translation>
    </message>
    <message>
        <source>Logical expiry serves old values</source>
        <translation>逻辑过期会返回旧值</translation>
    </message>
    <message>
        <source>Readers get an outdated row during the rebuild, and a flush at 14 s hurts as much as ever.</source>
        <translation>重建期间读到的是旧数据，而第 14 秒清空缓存时，冲击丝毫不减。</translation>
    </message>
    <message>
        <source>Logical expiry without its lock</source>
        <translation>逻辑过期不加锁</translation>
    </message>
    <message>
        <source>Every free background task reloads the same key, and together they fill the database.</source>
        <translation>所有空闲的后台任务都去加载同一个 key，一起把数据库打满。</translation>
    </message>
    <message>
        <source>No lock</source>
        <translation>不加锁</translation>
    </message>
    <message>
        <source>Logical expiry that is not preheated</source>
        <translation>逻辑过期没有预热</translation>
    </message>
    <message>
        <source>After a flush, code that takes an absent key for a missing row denies every row.</source>
        <translation>缓存清空后，代码把“没有 key”当成“没有数据”，所有数据都查不到了。</translation>
    </message>
    <message>
        <source>Load if absent</source>
        <translation>缺失时加载</translation>
    </message>
    <message>
        <source>Not preheated</source>
        <translation>未预热</translation>
    </message>
    <message>
        <source>Preheated again</source>
        <translation>重新预热</translation>
    </message>
    <message>
        <source>Logical expiry makes nobody wait</source>
        <translation>逻辑过期无需等待</translation>
    </message>
    <message>
        <source>During a slow rebuild a mutex makes users wait, while logical expiry serves the old value.</source>
        <translation>重建很慢时，互斥锁让用户干等，逻辑过期则直接返回旧值。</translation>
    </message>
    <message>
        <source>A mutex&apos;s waiters take every worker</source>
        <translation>等锁的请求占满工作线程</translation>
    </message>
    <message>
        <source>During a slow rebuild the database is idle, yet even users of other keys wait or fail.</source>
        <translation>重建很慢时，数据库明明空闲，访问其他 key 的用户却也在等待或失败。</translation>
    </message>
    <message>
        <source>One lock for all keys</source>
        <translation>所有 key 共用一把锁</translation>
    </message>
    <message>
        <source>With a single lock, everyday misses queue up and are refused while the database idles.</source>
        <translation>只有一把锁时，日常的未命中也得排队、被拒，数据库却闲着。</translation>
    </message>
    <message>
        <source>Lock per key</source>
        <translation>按 key 加锁</translation>
    </message>
    <message>
        <source>Global lock</source>
        <translation>全局锁</translation>
    </message>
    <message>
        <source>A lock holder dies</source>
        <translation>持锁者崩溃</translation>
    </message>
    <message>
        <source>The lock outlives its holder, and nobody can rebuild the key until the lease runs out.</source>
        <translation>持锁者崩溃了，锁却还在，租期结束前谁也无法重建这个 key。</translation>
    </message>
    <message>
        <source>Long lease</source>
        <translation>长租期</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>看门狗</translation>
    </message>
    <message>
        <source>A lock without the double check</source>
        <translation>加了锁却没有双重检查</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>双重检查</translation>
    </message>
    <message>
        <source>No double check</source>
        <translation>无双重检查</translation>
    </message>
    <message>
        <source>A slow holder deletes another&apos;s lock</source>
        <translation>持锁者太慢，误删别人的锁</translation>
    </message>
    <message>
        <source>Without the owner check, each holder that gives up lets one more in: watch the connections in use.</source>
        <translation>不校验持有者，每个放弃的持锁者都会再放进一个请求：注意看占用的连接数。</translation>
    </message>
    <message>
        <source>Owner check</source>
        <translation>校验持有者</translation>
    </message>
    <message>
        <source>No owner check</source>
        <translation>不校验持有者</translation>
    </message>
    <message>
        <source>A lease shorter than the rebuild</source>
        <translation>锁的租期短于重建耗时</translation>
    </message>
    <message>
        <source>The lock expires under its holder again and again, and each time one more query starts.</source>
        <translation>重建还没完成，锁就一次次过期，每过期一次就多一次查询。</translation>
    </message>
    <message>
        <source>Short lease</source>
        <translation>短租期</translation>
    </message>
    <message>
        <source>A mutex rebuilds a hot key once</source>
        <translation>互斥锁让热点 key 只重建一次</translation>
    </message>
    <message>
        <source>At 7 s a hot key expires: one query with the lock, and hundreds without it.</source>
        <translation>第 7 秒热点 key 过期：加锁只查一次库，不加锁要查几百次。</translation>
    </message>
    <message>
        <source>Never expiring means stale reads</source>
        <translation>永不过期就会读到旧值</translation>
    </message>
    <message>
        <source>After each write, readers get the old row until the queue has refreshed it.</source>
        <translation>每次写入后，在队列刷新缓存之前，读到的都是旧数据。</translation>
    </message>
    <message>
        <source>Delete on write</source>
        <translation>写后删除</translation>
    </message>
    <message>
        <source>Never expire</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>Slow queue</source>
        <translation>队列延迟高</translation>
    </message>
    <message>
        <source>Entries that never expire</source>
        <translation>永不过期的缓存</translation>
    </message>
    <message>
        <source>The batch that expires at 7 s in one panel simply stays in the other.</source>
        <translation>同一批 key，在一个面板里于第 7 秒过期，在另一个里安然无恙。</translation>
    </message>
    <message>
        <source>Null markers push out real rows</source>
        <translation>空值挤掉真实数据</translation>
    </message>
    <message>
        <source>Markers for ids that never repeat fill Redis, and the database load doubles.</source>
        <translation>从不重复的 ID 留下的空值塞满 Redis，数据库负载翻倍。</translation>
    </message>
    <message>
        <source>Null cache</source>
        <translation>缓存空值</translation>
    </message>
    <message>
        <source>A null marker hides a new row</source>
        <translation>空值遮住了新数据</translation>
    </message>
    <message>
        <source>The row is created at 8 s, but a marker that nobody clears goes on denying it.</source>
        <translation>数据在第 8 秒已经创建，但空值没人清除，查询结果仍是不存在。</translation>
    </message>
    <message>
        <source>Marker never cleared</source>
        <translation>不清除空值</translation>
    </message>
    <message>
        <source>Null markers stop repeated ids</source>
        <translation>缓存空值挡住重复的 ID</translation>
    </message>
    <message>
        <source>The same 100 missing ids come again and again, and markers turn them into hits.</source>
        <translation>同样 100 个不存在的 ID 反复出现，缓存空值后全都变成了命中。</translation>
    </message>
    <message>
        <source>Outage: Redis dies</source>
        <translation>宕机：Redis 挂了</translation>
    </message>
    <message>
        <source>Redis is gone from 5 s to 15 s: watch who still gets an answer, and what kind.</source>
        <translation>第 5 秒到第 15 秒 Redis 不可用：看看谁还能得到响应，得到的又是什么。</translation>
    </message>
    <message>
        <source>Plus a local cache</source>
        <translation>再加多级缓存</translation>
    </message>
    <message>
        <source>Penetration: ids that do not exist</source>
        <translation>缓存穿透：不存在的 ID</translation>
    </message>
    <message>
        <source>Ids that never repeat get past validation and null markers; only the Bloom filter stops them.</source>
        <translation>从不重复的 ID 能绕过参数校验和缓存空值，只有布隆过滤器拦得住。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>参数校验</translation>
    </message>
    <message>
        <source>Persistence is slow, and brings back old rows</source>
        <translation>持久化恢复慢，还会带回旧数据</translation>
    </message>
    <message>
        <source>Loading lengthens the outage, and a row that changed meanwhile comes back stale.</source>
        <translation>加载数据拉长了宕机时间，其间修改过的数据恢复后仍是旧值。</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持久化</translation>
    </message>
    <message>
        <source>Persistence avoids a cold start</source>
        <translation>持久化避免冷启动</translation>
    </message>
    <message>
        <source>Redis restarts at 5 s: loading its data takes 2 s, but a refill from the database takes over ten.</source>
        <translation>第 5 秒 Redis 重启：加载自身数据只需 2 秒，从数据库回填却要十多秒。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>自由演练</translation>
    </message>
    <message>
        <source>Press 1, 2, 3 or 4 to attack all three panels at once. Click a defense to switch it, even in mid-run.</source>
        <translation>按 1、2、3 或 4 同时攻击三个面板。点击防御即可开关，运行中也能切换。</translation>
    </message>
    <message>
        <source>Lock and null cache</source>
        <translation>加锁 + 缓存空值</translation>
    </message>
    <message>
        <source>Layered</source>
        <translation>多层防御</translation>
    </message>
    <message>
        <source>Many slow clients beat a rate limit</source>
        <translation>大量低频客户端绕过限流</translation>
    </message>
    <message>
        <source>A limit per client sees nothing, and a limit on the service refuses real users too.</source>
        <translation>按客户端限流察觉不到攻击，按服务限流又会误伤真实用户。</translation>
    </message>
    <message>
        <source>Limit per client</source>
        <translation>按客户端限流</translation>
    </message>
    <message>
        <source>Limit on the service</source>
        <translation>按服务限流</translation>
    </message>
    <message>
        <source>A rate limit stops a few loud clients</source>
        <translation>限流拦住少数高频客户端</translation>
    </message>
    <message>
        <source>A lagging replica poisons the cache</source>
        <translation>主从延迟污染缓存</translation>
    </message>
    <message>
        <source>A miss just after a write loads the old row from the replica, and the cache keeps it.</source>
        <translation>写入后紧接着发生未命中，会读到从库的旧值，并把它留在缓存里。</translation>
    </message>
    <message>
        <source>No replica</source>
        <translation>无从库</translation>
    </message>
    <message>
        <source>Lag of 100 ms</source>
        <translation>主从延迟 100 ms</translation>
    </message>
    <message>
        <source>Lag of 1 s</source>
        <translation>主从延迟 1 秒</translation>
    </message>
    <message>
        <source>Read replicas carry an outage</source>
        <translation>只读从库扛住宕机</translation>
    </message>
    <message>
        <source>With two replicas, the databases can serve all the traffic while Redis is gone.</source>
        <translation>有了两个从库，Redis 宕机期间数据库也能扛下全部流量。</translation>
    </message>
    <message>
        <source>Two replicas</source>
        <translation>两个从库</translation>
    </message>
    <message>
        <source>A key turns hot too late to be renewed</source>
        <translation>key 热得太晚，来不及续期</translation>
    </message>
    <message>
        <source>The key expires between two checks, so the job that looks once a second never sees it coming.</source>
        <translation>key 在两次检查之间过期，每秒检查一次的任务根本来不及发现。</translation>
    </message>
    <message>
        <source>Refresh ahead</source>
        <translation>热点续期</translation>
    </message>
    <message>
        <source>Checks every 100 ms</source>
        <translation>每 100 ms 检查</translation>
    </message>
    <message>
        <source>A hot key is renewed before it expires</source>
        <translation>热点 key 在过期前续期</translation>
    </message>
    <message>
        <source>A background job reloads the hot key early, so at 7 s nothing happens.</source>
        <translation>后台任务提前重新加载热点 key，第 7 秒风平浪静。</translation>
    </message>
    <message>
        <source>A retry budget gives up too soon</source>
        <translation>重试预算过早放弃</translation>
    </message>
    <message>
        <source>Queries time out at random and the database has room, so more retries would have worked.</source>
        <translation>查询只是偶发超时，数据库也有余力，多重试几次本可以成功。</translation>
    </message>
    <message>
        <source>Plain retries</source>
        <translation>普通重试</translation>
    </message>
    <message>
        <source>Retry budget</source>
        <translation>重试预算</translation>
    </message>
    <message>
        <source>Retries keep an outage going</source>
        <translation>重试让故障停不下来</translation>
    </message>
    <message>
        <source>The database is slow for only 2 s, but plain retries keep it overloaded from then on.</source>
        <translation>数据库只慢了 2 秒，普通重试却让它从此一直过载。</translation>
    </message>
    <message>
        <source>One dead shard can stop the cluster</source>
        <translation>一个分片宕机就能拖垮集群</translation>
    </message>
    <message>
        <source>With full coverage required, losing one shard in ten is as bad as losing them all.</source>
        <translation>要求槽位全覆盖时，十个分片挂掉一个，等于全部挂掉。</translation>
    </message>
    <message>
        <source>Ten shards</source>
        <translation>十个分片</translation>
    </message>
    <message>
        <source>Ten, with full coverage</source>
        <translation>十个分片，要求全覆盖</translation>
    </message>
    <message>
        <source>Three shards</source>
        <translation>三个分片</translation>
    </message>
    <message>
        <source>With shards, an outage hits a third</source>
        <translation>分片后宕机只影响三分之一</translation>
    </message>
    <message>
        <source>One Redis node dies: all of the cache in one panel, and a third of it in the other.</source>
        <translation>一个 Redis 节点宕机：一个面板失去全部缓存，另一个只失去三分之一。</translation>
    </message>
    <message>
        <source>Too little is optional</source>
        <translation>非核心请求太少</translation>
    </message>
    <message>
        <source>Shedding a fifth of the reads cannot save a database that is five times overloaded.</source>
        <translation>数据库负载已达容量的 5 倍，舍弃两成读请求也无济于事。</translation>
    </message>
    <message>
        <source>Shed optional reads</source>
        <translation>舍弃非核心读请求</translation>
    </message>
    <message>
        <source>Shedding extras saves the essentials</source>
        <translation>舍弃非核心，保住核心</translation>
    </message>
    <message>
        <source>During the outage recommendations are dropped, and the database can serve the rest.</source>
        <translation>宕机期间停掉推荐内容，数据库就能扛住其余请求。</translation>
    </message>
    <message>
        <source>Singleflight on fifty instances</source>
        <translation>50 个实例上的请求合并</translation>
    </message>
    <message>
        <source>Each instance still sends its own query, and fifty of them fill the database.</source>
        <translation>每个实例仍要各查一次，50 个查询就把数据库打满了。</translation>
    </message>
    <message>
        <source>Singleflight</source>
        <translation>请求合并</translation>
    </message>
    <message>
        <source>Singleflight sends one query per instance</source>
        <translation>请求合并让每个实例只查一次</translation>
    </message>
    <message>
        <source>At 7 s a hot key expires: four queries instead of hundreds, with no lock in Redis.</source>
        <translation>第 7 秒热点 key 过期：查询从几百次降到 4 次，而且不用 Redis 锁。</translation>
    </message>
    <message>
        <source>Three attacks in a row</source>
        <translation>三种攻击轮番上阵</translation>
    </message>
    <message>
        <source>An avalanche, a breakdown, then penetration: each attack needs a defense of its own.</source>
        <translation>先雪崩，再击穿，最后穿透：每种攻击都需要各自的防御。</translation>
    </message>
    <message>
        <source>Too little jitter, and jitter in an outage</source>
        <translation>随机范围太小，以及遇上宕机</translation>
    </message>
    <message>
        <source>A second of jitter is too little for this batch, and no amount helps when Redis dies at 30 s.</source>
        <translation>对这批 key 来说，1 秒的随机范围太小；第 30 秒 Redis 宕机时，再大也没用。</translation>
    </message>
    <message>
        <source>Too little jitter</source>
        <translation>随机范围太小</translation>
    </message>
    <message>
        <source>Jitter flattens the peak</source>
        <translation>随机过期时间削平峰值</translation>
    </message>
    <message>
        <source>The same 10,000 reloads arrive as a spike in one panel and as a low hill in the other.</source>
        <translation>同样是 10,000 次回源，在一个面板里是尖峰，在另一个里只是缓坡。</translation>
    </message>
    <message>
        <source>Validation cannot tell which ids exist</source>
        <translation>参数校验不知道哪些 ID 存在</translation>
    </message>
    <message>
        <source>A loose limit lets the attack in, and a tight one refuses the row created at 20 s.</source>
        <translation>上限太宽挡不住攻击，太严又会拒绝第 20 秒新增的数据。</translation>
    </message>
    <message>
        <source>Tight limit</source>
        <translation>上限过严</translation>
    </message>
    <message>
        <source>Validation stops malformed ids</source>
        <translation>参数校验拦住非法 ID</translation>
    </message>
    <message>
        <source>Attackers send negative ids, and a check at the door keeps them from the database.</source>
        <translation>攻击者发送负数 ID，入口处的校验让它们到不了数据库。</translation>
    </message>
    <message>
        <source>A warm-up competes with users</source>
        <translation>预热与用户争抢数据库</translation>
    </message>
    <message>
        <source>After the flush the database could cope with users alone, but not with a warm-up on top.</source>
        <translation>缓存清空后，数据库本来扛得住用户流量，再加上预热就扛不住了。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>缓存预热</translation>
    </message>
    <message>
        <source>Hasty warm-up</source>
        <translation>预热过猛</translation>
    </message>
    <message>
        <source>Warm the cache before users come</source>
        <translation>在用户到来前预热缓存</translation>
    </message>
    <message>
        <source>Users arrive at 14 s, to an empty cache in one panel and a full one in the other.</source>
        <translation>用户在第 14 秒到来：一个面板的缓存空空如也，另一个已经装满。</translation>
    </message>
    <message>
        <source>Waiters that never look at the cache again take the lock in turn, and each repeats the slow query.</source>
        <translation>等锁的请求不再检查缓存，而是轮流拿锁，每个都把慢查询重做一遍。</translation>
    </message>
    <message>
        <source>2× its capacity</source>
        <translation>容量的 2 倍</translation>
    </message>
    <message>
        <source>4× its capacity</source>
        <translation>容量的 4 倍</translation>
    </message>
    <message>
        <source>Ten clients send 300 requests a second each, and the limit lets in 20 a second from each.</source>
        <translation>十个客户端每秒各发送 300 个请求，限流器对每个客户端每秒只放行 20 个。</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>值班</translation>
    </message>
    <message>
        <source>Your service</source>
        <translation>你的服务</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>放任不管</translation>
    </message>
    <message>
        <source>The cache cannot refill</source>
        <translation>缓存再也填不满</translation>
    </message>
    <message>
        <source>Redis is emptied once at 2 s. Without a bulkhead, the service never comes back.</source>
        <translation>Redis 只在第 2 秒被清空了一次。没有信号量隔离，服务就再也无法恢复。</translation>
    </message>
    <message>
        <source>The botnet</source>
        <translation>僵尸网络</translation>
    </message>
    <message>
        <source>A thousand machines ask for ids that never repeat. Then a new product goes on sale, and nobody may be told that it does not exist.</source>
        <translation>一千台机器请求从不重复的 id。随后一个新商品开售，不能让任何人看到“不存在”。</translation>
    </message>
    <message>
        <source>Your defenses</source>
        <translation>你的防御</translation>
    </message>
    <message>
        <source>The flash sale</source>
        <translation>限时秒杀</translation>
    </message>
    <message>
        <source>Two products draw a crowd in turn, and each expires at the worst moment.</source>
        <translation>两个商品先后被疯抢，而且都在最糟的时刻过期。</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜零点</translation>
    </message>
    <message>
        <source>The nightly import expires all at once. While that is still going on, a hot key expires too.</source>
        <translation>夜间导入的数据同时过期。余波未平，一个热点 key 也过期了。</translation>
    </message>
    <message>
        <source>Orders cannot be faked</source>
        <translation>订单不能兜底</translation>
    </message>
    <message>
        <source>A Redis node dies under the order service, where a stand-in is worse than an error. Later a hot order expires.</source>
        <translation>订单服务的一个 Redis 节点宕机了，而在这里兜底数据比报错更糟。之后一个热点订单又过期了。</translation>
    </message>
    <message>
        <source>The price change</source>
        <translation>改价</translation>
    </message>
    <message>
        <source>Twice, the price of a hot product changes just while its entry is being rebuilt. Customers must not see the old price.</source>
        <translation>热门商品两次改价，都恰好发生在缓存重建期间。不能让顾客看到旧价格。</translation>
    </message>
    <message>
        <source>The scraper</source>
        <translation>爬虫来袭</translation>
    </message>
    <message>
        <source>A careless scraper sends negative ids, then asks for the same 100 withdrawn products again and again.</source>
        <translation>一个粗心的爬虫先发来负数 id，接着反复请求同样 100 个已下架的商品。</translation>
    </message>
    <message>
        <source>Keep the shop open</source>
        <translation>店不能关</translation>
    </message>
    <message>
        <source>The slow report</source>
        <translation>慢报表</translation>
    </message>
    <message>
        <source>A ranking takes 1.5 s to compute, and thousands read it each second. It expires twice, and nobody may wait for it.</source>
        <translation>一份排行榜要算 1.5 秒，每秒却有几千人在看。它会过期两次，但不能让任何人等待。</translation>
    </message>
    <message>
        <source>The perfect storm</source>
        <translation>完美风暴</translation>
    </message>
    <message>
        <source>An avalanche, a breakdown and a penetration, one on top of the other.</source>
        <translation>雪崩、击穿、穿透接踵而至，层层叠加。</translation>
    </message>
    <message>
        <source>Everything switched on</source>
        <translation>全部打开</translation>
    </message>
    <message>
        <source>With no attack at all, every defense at once makes the answers worse.</source>
        <translation>没有任何攻击时，同时打开所有防御反而让结果更差。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部防御</translation>
    </message>
    <message>
        <source>What the hit rate means for the database</source>
        <translation>命中率对数据库意味着什么</translation>
    </message>
    <message>
        <source>The same traffic at three hit rates: the database sees only the misses.</source>
        <translation>同样的流量，三种命中率：数据库只承受未命中的部分。</translation>
    </message>
    <message>
        <source>99% hits</source>
        <translation>命中率 99%</translation>
    </message>
    <message>
        <source>90% hits</source>
        <translation>命中率 90%</translation>
    </message>
    <message>
        <source>Too short a TTL</source>
        <translation>TTL 过短</translation>
    </message>
    <message>
        <source>Much jitter and the hit rate</source>
        <translation>大随机量与命中率</translation>
    </message>
    <message>
        <source>Jitter that is added to the TTL makes entries older, and misses rarer.</source>
        <translation>加在 TTL 之上的随机量让条目活得更久，未命中反而更少。</translation>
    </message>
    <message>
        <source>100% jitter</source>
        <translation>100% 随机量</translation>
    </message>
    <message>
        <source>Jitter is not a percentage</source>
        <translation>随机量不能按百分比定</translation>
    </message>
    <message>
        <source>15% of a short TTL is too little, and 5% of a long one is plenty.</source>
        <translation>短 TTL 的 15% 不够，长 TTL 的 5% 却绰绰有余。</translation>
    </message>
    <message>
        <source>15% of 20 s</source>
        <translation>20 秒的 15%</translation>
    </message>
    <message>
        <source>5% of 10 min</source>
        <translation>10 分钟的 5%</translation>
    </message>
    <message>
        <source>A night on call</source>
        <translation>值班之夜</translation>
    </message>
    <message>
        <source>A batch script gave every product the same TTL, and it runs again at 28 s.</source>
        <translation>批处理脚本给所有商品设了相同的 TTL，而且第 28 秒还会再跑一次。</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>生产环境</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>应急处理</translation>
    </message>
    <message>
        <source>Fixed for good</source>
        <translation>彻底修复</translation>
    </message>
    <message>
        <source>Cache-aside: what a hit rate is worth</source>
        <translation>旁路缓存：命中率值多少</translation>
    </message>
    <message>
        <source>A shop gets 5,000 reads a second, and its database can serve 1,000. So each read asks Redis first. On a miss it queries the database and stores the row for the next reader. This is cache-aside.</source>
        <translation>一家商店每秒有 5,000 次读请求，而数据库每秒只能处理 1,000 次。所以每次读取先查 Redis；未命中才查数据库，并把结果存入缓存留给下一位读者。这就是旁路缓存。</translation>
    </message>
    <message>
        <source>With 99% hits, how many queries reach the database each second?</source>
        <translation>命中率为 99% 时，每秒有多少查询到达数据库？</translation>
    </message>
    <message>
        <source>About 5</source>
        <translation>约 5 次</translation>
    </message>
    <message>
        <source>About 50</source>
        <translation>约 50 次</translation>
    </message>
    <message>
        <source>About 500</source>
        <translation>约 500 次</translation>
    </message>
    <message>
        <source>The hit rate was {hits}, and the database got {load} queries a second. It sees only the misses. The dashed line is its capacity.</source>
        <translation>命中率为 {hits}，数据库每秒收到 {load} 次查询。它只承受未命中的部分。虚线是它的容量。</translation>
    </message>
    <message>
        <source>Click the chart to follow one request, step by step.</source>
        <translation>点击图表，一步步跟踪一个请求。</translation>
    </message>
    <message>
        <source>A second copy of the shop gets the very same requests. Its entries expire sooner, so its hit rate is 90%.</source>
        <translation>再开一家同样的店，接收完全相同的请求。它的缓存过期更快，命中率是 90%。</translation>
    </message>
    <message>
        <source>The hit rate is nine points lower. The database load is…</source>
        <translation>命中率低了九个百分点，数据库负载会……</translation>
    </message>
    <message>
        <source>about a tenth higher</source>
        <translation>高一成左右</translation>
    </message>
    <message>
        <source>about twice as high</source>
        <translation>大约翻倍</translation>
    </message>
    <message>
        <source>about ten times as high</source>
        <translation>大约变成十倍</translation>
    </message>
    <message>
        <source>{low} queries a second against {high}. Misses went from 1 in 100 to 10 in 100. Think in miss rates, and a small dip in the hit rate stops looking small.</source>
        <translation>每秒 {low} 次对 {high} 次。未命中从百分之一变成了百分之十。换成未命中率来想，命中率的小幅下滑就不再是小事。</translation>
    </message>
    <message>
        <source>Now a TTL so short that a third of the reads miss. That is more than the database can serve.</source>
        <translation>现在把 TTL 缩短到有三分之一的读取未命中。这超出了数据库的处理能力。</translation>
    </message>
    <message>
        <source>Who suffers?</source>
        <translation>谁会受影响？</translation>
    </message>
    <message>
        <source>Only the users who miss</source>
        <translation>只有未命中的用户</translation>
    </message>
    <message>
        <source>Everyone, even users whose row is cached</source>
        <translation>所有人，包括数据已在缓存里的用户</translation>
    </message>
    <message>
        <source>Queries queue up, {queue} at the worst, and each holds a worker while it waits. With no worker free, even hits must wait: the median request took {slow} instead of {fast}. Penetration, breakdown and avalanche are three ways to get here.</source>
        <translation>查询开始排队，最多时有 {queue} 个，每个都在等待时占着一个工作线程。没有空闲线程，连命中的请求也得等：延迟中位数从 {fast} 变成了 {slow}。穿透、击穿和雪崩，就是走到这一步的三条路。</translation>
    </message>
    <message>
        <source>Press Space to go on, then 1, 2 or 3 to attack.</source>
        <translation>按空格键继续，再按 1、2 或 3 发起攻击。</translation>
    </message>
    <message>
        <source>Penetration: rows that do not exist</source>
        <translation>缓存穿透：不存在的数据</translation>
    </message>
    <message>
        <source>A row that does not exist is never cached, so every request for it goes through to the database. At 5 s, attackers start to send 3,000 negative ids a second.</source>
        <translation>不存在的数据永远不会被缓存，所以对它的每次请求都会穿透到数据库。第 5 秒起，攻击者每秒发来 3,000 个负数 id。</translation>
    </message>
    <message>
        <source>The attackers get nothing back. What happens to real users, with no defense?</source>
        <translation>攻击者什么也拿不到。没有防御时，真实用户会怎样？</translation>
    </message>
    <message>
        <source>Nothing: their rows are cached</source>
        <translation>没事：他们的数据在缓存里</translation>
    </message>
    <message>
        <source>Most of them fail</source>
        <translation>大部分请求失败</translation>
    </message>
    <message>
        <source>Only {none} of real users were served: the attackers&apos; queries took every worker. Validation refused {refused} impossible ids at the door, and served {valid} of users.</source>
        <translation>只有 {none} 的真实用户得到了服务：攻击者的查询占满了所有工作线程。参数校验在入口处拒绝了 {refused} 个不可能的 id，服务了 {valid} 的用户。</translation>
    </message>
    <message>
        <source>The attackers learn. They now repeat 100 well-formed ids that have no row, so validation lets them in. A null cache stores a marker that says “there is no such row”.</source>
        <translation>攻击者学聪明了：改为反复请求 100 个格式正确但不存在的 id，参数校验拦不住。缓存空值会存一个标记，表示“没有这条数据”。</translation>
    </message>
    <message>
        <source>Of 30,000 attacking requests, how many reach the database behind a null cache?</source>
        <translation>30,000 个攻击请求中，有多少能越过缓存空值到达数据库？</translation>
    </message>
    <message>
        <source>None</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>A few hundred at most</source>
        <translation>最多几百个</translation>
    </message>
    <message>
        <source>Nearly all</source>
        <translation>几乎全部</translation>
    </message>
    <message>
        <source>{empty}. Each id goes through until its marker is stored, and is a hit from then on. {served} of users were served.</source>
        <translation>{empty} 个。每个 id 只在标记写入之前穿透，之后就都是命中。{served} 的用户得到了服务。</translation>
    </message>
    <message>
        <source>They learn again: every id is well-formed, and none is ever used twice.</source>
        <translation>他们又升级了：每个 id 都格式正确，而且从不重复。</translation>
    </message>
    <message>
        <source>Which defense holds?</source>
        <translation>哪种防御挡得住？</translation>
    </message>
    <message>
        <source>The null cache</source>
        <translation>缓存空值</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都挡不住</translation>
    </message>
    <message>
        <source>Validation served {valid} of users, and the null cache {null}. A marker helps only the second request for an id, and here there is none.</source>
        <translation>参数校验服务了 {valid} 的用户，缓存空值服务了 {null}。标记只对同一个 id 的第二次请求有用，而这里没有第二次。</translation>
    </message>
    <message>
        <source>A Bloom filter knows every id that exists, in about ten bits each. It answers “certainly not” or “maybe”, before Redis is asked.</source>
        <translation>布隆过滤器记得所有存在的 id，每个只占约十个比特。在查 Redis 之前，它就能回答“一定没有”或“可能有”。</translation>
    </message>
    <message>
        <source>Of 36,000 fresh ids, how many get past it?</source>
        <translation>36,000 个全新的 id 中，有多少能通过它？</translation>
    </message>
    <message>
        <source>About 1%</source>
        <translation>约 1%</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>约一半</translation>
    </message>
    <message>
        <source>{empty} got past: the false positives. Each costs one empty query and harms nobody, so {served} of users were served.</source>
        <translation>通过了 {empty} 个，这就是误判。每次误判只多一次空查询，不影响任何人，所以 {served} 的用户得到了服务。</translation>
    </message>
    <message>
        <source>Switch Bloom on in the left panel, press R to start again, and watch it survive too.</source>
        <translation>在左侧面板打开布隆过滤器，按 R 重新开始，看它也挺过去。</translation>
    </message>
    <message>
        <source>What markers and filters cost</source>
        <translation>空值与过滤器的代价</translation>
    </message>
    <message>
        <source>Redis has just enough room for the real rows. A slow attack of 400 fresh ids a second begins, which the database can bear.</source>
        <translation>Redis 的空间刚好装得下真实数据。一场慢速攻击开始了，每秒 400 个全新 id，数据库本来扛得住。</translation>
    </message>
    <message>
        <source>With a null cache, the database load is…</source>
        <translation>加上缓存空值后，数据库负载会……</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>{null} queries a second, against {none} with no defense. The markers are never read again, yet they caused {evicted} evictions, and real rows had to be loaded anew. Keep markers short-lived.</source>
        <translation>每秒 {null} 次查询，而没有防御时是 {none} 次。这些标记再也没人读，却造成了 {evicted} 次淘汰，真实数据只好重新加载。空值的 TTL 要短。</translation>
    </message>
    <message>
        <source>Right-click Null cache, set its TTL to 1s, and press R.</source>
        <translation>右键点击缓存空值，把 TTL 设为 1s，再按 R。</translation>
    </message>
    <message>
        <source>Shoppers keep asking for a product before its launch, so it has a marker. At 8 s the row is created. The right panel forgets to clear the marker.</source>
        <translation>商品还没上架，顾客就不停地请求，于是留下了空值标记。第 8 秒商品被创建，而右侧面板忘了清除标记。</translation>
    </message>
    <message>
        <source>What do its shoppers see after 8 s?</source>
        <translation>第 8 秒之后，它的顾客会看到什么？</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>“Not found”, until the marker expires</source>
        <translation>“不存在”，直到标记过期</translation>
    </message>
    <message>
        <source>{wrong} requests were told that an existing product does not exist. With the marker cleared on create: {right}. No load chart would ever show this.</source>
        <translation>有 {wrong} 个请求被告知一个已存在的商品不存在。创建时清除标记则是 {right} 个。任何负载图都看不出这个问题。</translation>
    </message>
    <message>
        <source>A Bloom filter has the same trap. A row is created at 5 s. One filter adds it, one never hears of it, and one is rebuilt every 12 s.</source>
        <translation>布隆过滤器也有同样的陷阱。第 5 秒新增一行：一个过滤器加入了它，一个毫不知情，还有一个每 12 秒重建一次。</translation>
    </message>
    <message>
        <source>Can a Bloom filter deny a row that exists?</source>
        <translation>布隆过滤器会拒绝存在的数据吗？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永远不会</translation>
    </message>
    <message>
        <source>Yes, if nobody added it</source>
        <translation>会，如果没人把它加进去</translation>
    </message>
    <message>
        <source>“No false negatives” holds only for what was added. Wrong answers: {added} when it is added at once, {rebuilt} with rebuilds, and {never} with neither.</source>
        <translation>“不会漏判”只对加入过的数据成立。错误应答数：立即加入为 {added}，定期重建为 {rebuilt}，两者都没有则为 {never}。</translation>
    </message>
    <message>
        <source>The table has grown, and nobody resized the filter. These three hold one, two and four times the rows that they were made for.</source>
        <translation>表变大了，却没人给过滤器扩容。这三个过滤器分别装了设计容量的一倍、两倍和四倍。</translation>
    </message>
    <message>
        <source>At twice its capacity, the 1% of false positives becomes…</source>
        <translation>装到两倍容量时，1% 的误判率会变成……</translation>
    </message>
    <message>
        <source>2%</source>
        <translation>2%</translation>
    </message>
    <message>
        <source>about 16%</source>
        <translation>约 16%</translation>
    </message>
    <message>
        <source>Of 30,000 attacking requests, {one} passed the first filter and {two} the second. Behind the third, only {served} of users were served. The inspector below shows how full the bits are.</source>
        <translation>30,000 个攻击请求中，{one} 个通过了第一个过滤器，{two} 个通过了第二个。第三个过滤器后面，只有 {served} 的用户得到服务。下方的检查器显示了比特位有多满。</translation>
    </message>
    <message>
        <source>A crowd reads one product 3,000 times a second. At 7 s its entry expires, and rebuilding it takes 400 ms.</source>
        <translation>人群每秒读取同一个商品 3,000 次。第 7 秒它的缓存过期，重建需要 400 ms。</translation>
    </message>
    <message>
        <source>How many queries are sent for that one row?</source>
        <translation>为这一行数据会发出多少次查询？</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>One for each instance</source>
        <translation>每个实例一次</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>几百个</translation>
    </message>
    <message>
        <source>{repeats} readers missed before the first had finished, and each sent the same slow query. Those blocked the database for everyone, and {failed} requests have failed so far. Jitter made no difference ({jitter}): one key cannot be spread.</source>
        <translation>第一个查询还没完成，就有 {repeats} 个读者未命中，各自发出同样的慢查询。它们堵死了数据库，至今已有 {failed} 个请求失败。随机过期时间毫无作用（{jitter} 次）：单个 key 是摊不开的。</translation>
    </message>
    <message>
        <source>Now 2,000 readers a second, and a rebuild of 200 ms. With singleflight, readers in one process share one load. The service has four instances.</source>
        <translation>现在每秒 2,000 个读者，重建需要 200 ms。请求合并让同一进程内的读者共用一次加载。服务有四个实例。</translation>
    </message>
    <message>
        <source>How many queries are sent for the hot row now?</source>
        <translation>现在会为热点数据发出多少次查询？</translation>
    </message>
    <message>
        <source>Repeated queries fell from {none} to {some}: the instances do not know of each other, so each sends its own. Nobody waited longer than {wait}.</source>
        <translation>重复查询从 {none} 次降到 {some} 次：各实例互不知情，所以各查一次。没有人等待超过 {wait}。</translation>
    </message>
    <message>
        <source>Press T, set Instances to 50, and press R.</source>
        <translation>按 T，把实例数设为 50，再按 R。</translation>
    </message>
    <message>
        <source>A mutex is a lock in Redis, shared by all instances. The winner rebuilds the entry. The others sleep for 50 ms, then look again.</source>
        <translation>互斥锁放在 Redis 里，所有实例共用。抢到锁的重建缓存，其他的睡 50 ms 再看一次。</translation>
    </message>
    <message>
        <source>The database gets one query. What is the price?</source>
        <translation>数据库只收到一次查询。代价是什么？</translation>
    </message>
    <message>
        <source>Users wait for the rebuild</source>
        <translation>用户要等待重建</translation>
    </message>
    <message>
        <source>Users get old data</source>
        <translation>用户拿到旧数据</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>没有代价</translation>
    </message>
    <message>
        <source>{repeats} repeated queries, but users waited up to {wait}, and each held a worker meanwhile.</source>
        <translation>重复查询 {repeats} 次，但用户最长等了 {wait}，而且等待期间各占着一个工作线程。</translation>
    </message>
    <message>
        <source>Click the right panel&apos;s latency chart where it jumps, and choose the slowest request.</source>
        <translation>点击右侧面板延迟图上跳起的位置，选择最慢的请求。</translation>
    </message>
    <message>
        <source>With logical expiry the entry never leaves Redis. It carries its deadline inside, and past that, one background task refreshes it. The rebuild takes 400 ms again.</source>
        <translation>逻辑过期的条目从不离开 Redis，过期时间写在值里；过了这个时间，由一个后台任务去刷新。重建时间恢复为 400 ms。</translation>
    </message>
    <message>
        <source>What do readers get during the rebuild?</source>
        <translation>重建期间，读者得到什么？</translation>
    </message>
    <message>
        <source>A wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>The old value, at once</source>
        <translation>立刻得到旧值</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The longest wait was {logical}, against {mutex} with the mutex. In return, {old} answers came from an expired entry. Choose the mutex for stock levels, and logical expiry for a feed.</source>
        <translation>最长等待为 {logical}，互斥锁则是 {mutex}。作为交换，有 {old} 个应答来自已过期的条目。库存选互斥锁，信息流选逻辑过期。</translation>
    </message>
    <message>
        <source>Locks that go wrong</source>
        <translation>用错的锁</translation>
    </message>
    <message>
        <source>A lock has a lease, so that it ends even if its holder dies. Here the rebuild takes 1 s. The leases are 150 ms, 2 s, and 150 ms with a watchdog that renews it.</source>
        <translation>锁带有租期，这样即使持有者挂了它也会释放。这里重建需要 1 秒。三个租期分别是 150 ms、2 秒，以及带看门狗续期的 150 ms。</translation>
    </message>
    <message>
        <source>What does the short lease do?</source>
        <translation>过短的租期会怎样？</translation>
    </message>
    <message>
        <source>It cancels the rebuild</source>
        <translation>取消重建</translation>
    </message>
    <message>
        <source>It lets more holders in</source>
        <translation>放进更多持有者</translation>
    </message>
    <message>
        <source>It ran out under its holder again and again, which started {short} more queries. The long lease had {long}, and the watchdog {dog}. A rule of thumb: twice the longest rebuild, plus a margin.</source>
        <translation>锁一次次在持有者手里过期，多发出了 {short} 次查询。长租期是 {long} 次，看门狗是 {dog} 次。经验法则：最长重建时间的两倍，再加些余量。</translation>
    </message>
    <message>
        <source>Both leases are too short, so a holder finishes when the lock is already another&apos;s. The left panel checks that the lock is its own before it deletes it. The right one just deletes.</source>
        <translation>两边的租期都太短，持有者结束时锁已经属于别人。左侧先确认锁是自己的才删除，右侧直接删除。</translation>
    </message>
    <message>
        <source>What does the plain DEL do?</source>
        <translation>直接 DEL 会怎样？</translation>
    </message>
    <message>
        <source>Nothing: the lock has expired anyway</source>
        <translation>没影响：锁反正过期了</translation>
    </message>
    <message>
        <source>It frees the next holder&apos;s lock</source>
        <translation>释放了下一位持有者的锁</translation>
    </message>
    <message>
        <source>Each late holder lets one more in: {without} overlapping queries, against {with}. Put a token in the lock, and compare and delete in one Lua script.</source>
        <translation>每个迟到的持有者都会多放进一个人：重叠的查询有 {without} 次，而不是 {with} 次。应在锁里存令牌，并用一个 Lua 脚本完成比较和删除。</translation>
    </message>
    <message>
        <source>The first holder fills the cache and unlocks. In the right panel, the waiters go on competing for the lock without looking at the cache again.</source>
        <translation>第一个持有者回填缓存后解锁。右侧面板里的等待者继续抢锁，却不再查看缓存。</translation>
    </message>
    <message>
        <source>What does the second holder do?</source>
        <translation>第二个持有者会做什么？</translation>
    </message>
    <message>
        <source>It repeats the query</source>
        <translation>再查一遍数据库</translation>
    </message>
    <message>
        <source>It finds the entry</source>
        <translation>发现缓存已经有了</translation>
    </message>
    <message>
        <source>{queries} queries instead of {one}, one after another, and {rejected} waiters ran out of tries. After winning a lock, always read the cache once more.</source>
        <translation>查询不是 {one} 次而是 {queries} 次，一个接一个，还有 {rejected} 个等待者用完了重试次数。拿到锁之后，一定要再读一次缓存。</translation>
    </message>
    <message>
        <source>So why not a very long lease? At 7 s the holder&apos;s process dies. One lease is 10 s. The other is 1 s, with a watchdog.</source>
        <translation>那为什么不把租期设得很长？第 7 秒，持有者的进程挂了。一边租期是 10 秒，另一边是 1 秒加看门狗。</translation>
    </message>
    <message>
        <source>With the long lease, when is the key rebuilt?</source>
        <translation>长租期下，这个 key 何时才能重建？</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立刻</translation>
    </message>
    <message>
        <source>After 10 s</source>
        <translation>10 秒之后</translation>
    </message>
    <message>
        <source>Nobody could rebuild it until the lease ran out, and {long} users were refused. A watchdog dies with its holder, so its lock was free within a second: {dog} refused.</source>
        <translation>租期结束前谁也无法重建，{long} 个用户被拒绝。看门狗随持有者一起消失，所以它的锁一秒内就释放了：被拒绝的有 {dog} 个。</translation>
    </message>
    <message>
        <source>Acting early</source>
        <translation>提前行动</translation>
    </message>
    <message>
        <source>A new service opens at 14 s. One panel uses the time before that to load its rows, at a pace that the database can bear.</source>
        <translation>新服务在第 14 秒开放。一个面板利用此前的时间，以数据库能承受的速度加载数据。</translation>
    </message>
    <message>
        <source>Does warming up save queries?</source>
        <translation>预热能减少查询总数吗？</translation>
    </message>
    <message>
        <source>Yes, most of them</source>
        <translation>能，减少大部分</translation>
    </message>
    <message>
        <source>Hardly: it moves them to a quiet time</source>
        <translation>基本不能：只是挪到了空闲时段</translation>
    </message>
    <message>
        <source>It still sent {queries} queries, but before anyone was waiting, and opened with {hits} hits. The cold start failed {failed} requests.</source>
        <translation>它仍然发出了 {queries} 次查询，但那时还没人在等，开放时命中率就是 {hits}。冷启动则有 {failed} 个请求失败。</translation>
    </message>
    <message>
        <source>A background job counts reads, finds the hot keys, and reloads each shortly before it expires. The hot key is due at 7 s.</source>
        <translation>后台任务统计读取次数，找出热点 key，并在它们过期前不久重新加载。热点 key 将在第 7 秒到期。</translation>
    </message>
    <message>
        <source>What happens at 7 s in that panel?</source>
        <translation>第 7 秒时，这个面板会发生什么？</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>什么也不发生</translation>
    </message>
    <message>
        <source>A smaller stampede</source>
        <translation>一次小一些的击穿</translation>
    </message>
    <message>
        <source>It had {misses} misses in that moment, all everyday ones, while the other panel repeated one query {repeats} times. It works only for keys that are hot early enough to be noticed.</source>
        <translation>那一刻它只有 {misses} 次日常的未命中，而另一个面板把同一个查询重复了 {repeats} 次。这只对早早变热、来得及被发现的 key 有效。</translation>
    </message>
    <message>
        <source>XFetch needs no job and no lock. Each reader rolls dice, and reloads the entry itself with a chance that grows as the expiry nears.</source>
        <translation>XFetch 不需要后台任务，也不需要锁。每个读者都掷一次骰子，越接近过期，自己去重新加载的概率就越大。</translation>
    </message>
    <message>
        <source>How many readers reload the hot key?</source>
        <translation>会有多少读者重新加载热点 key？</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一个</translation>
    </message>
    <message>
        <source>One or a few</source>
        <translation>一个或几个</translation>
    </message>
    <message>
        <source>{early} overlapping queries, against {none}. A key that is seldom read gets no reader in its last moments, so this does not stop an avalanche.</source>
        <translation>重叠的查询有 {early} 次，对比 {none} 次。冷门 key 在过期前的最后时刻没人读，所以它挡不住雪崩。</translation>
    </message>
    <message>
        <source>A common form of logical expiry assumes that every row was preheated, and answers “not found” for an absent key. At 5 s Redis is emptied.</source>
        <translation>逻辑过期的一种常见写法假定所有数据都已预热，key 不在就直接返回“不存在”。第 5 秒 Redis 被清空。</translation>
    </message>
    <message>
        <source>What does that code do then?</source>
        <translation>这时那段代码会怎样？</translation>
    </message>
    <message>
        <source>It overloads the database</source>
        <translation>压垮数据库</translation>
    </message>
    <message>
        <source>It denies every row, and the database is idle</source>
        <translation>否认所有数据，而数据库闲着</translation>
    </message>
    <message>
        <source>{wrong} wrong answers, and it never recovers by itself. Loading what is absent served {served} of users.</source>
        <translation>{wrong} 个错误应答，而且永远不会自行恢复。缺失时就加载的写法服务了 {served} 的用户。</translation>
    </message>
    <message>
        <source>At 4 s a batch job stores all 10,000 rows. One panel gives them all the same TTL. The other adds a random 0 to 10 s.</source>
        <translation>第 4 秒，批处理任务写入全部 10,000 行。一个面板给它们相同的 TTL，另一个再随机加上 0 到 10 秒。</translation>
    </message>
    <message>
        <source>Just after the batch, where can you see trouble coming?</source>
        <translation>批处理刚结束时，从哪里能看出麻烦将至？</translation>
    </message>
    <message>
        <source>In the database load</source>
        <translation>数据库负载</translation>
    </message>
    <message>
        <source>In the histogram of TTLs</source>
        <translation>TTL 直方图</translation>
    </message>
    <message>
        <source>The hit rate is {hits}, and the database is idle: it has never looked better. But in the histogram below, all the left panel&apos;s keys stand in one bar.</source>
        <translation>命中率是 {hits}，数据库闲着：从没这么好过。但在下方的直方图里，左侧面板的所有 key 都挤在一根柱子上。</translation>
    </message>
    <message>
        <source>Now let the bar land. Users send 5,000 reads a second, and this database can serve 2,000.</source>
        <translation>现在让这根柱子落地。用户每秒发来 5,000 次读取，这个数据库每秒能处理 2,000 次。</translation>
    </message>
    <message>
        <source>What does jitter change?</source>
        <translation>随机过期时间改变了什么？</translation>
    </message>
    <message>
        <source>How many rows are reloaded</source>
        <translation>重新加载的行数</translation>
    </message>
    <message>
        <source>When they are reloaded</source>
        <translation>重新加载的时间</translation>
    </message>
    <message>
        <source>The peak falls from {spike} queries a second to {hill}: 10,000 rows over 10 s. The work is the same, but it stays under the capacity line, and p99 is {p99}.</source>
        <translation>峰值从每秒 {spike} 次查询降到 {hill} 次：10,000 行摊到 10 秒里。工作量没变，但始终低于容量线，p99 为 {p99}。</translation>
    </message>
    <message>
        <source>A mutex cured the breakdown. Here it meets the avalanche, on a database that serves 1,000 queries a second.</source>
        <translation>互斥锁治好了击穿。现在让它面对雪崩，数据库每秒能处理 1,000 次查询。</translation>
    </message>
    <message>
        <source>Does the mutex save the service?</source>
        <translation>互斥锁能救下这个服务吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>解决了</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>{mutex} requests failed with it, and {none} without. Each key has its own lock, so 10,000 different readers all win one. With jitter, {jitter} failed.</source>
        <translation>有锁时 {mutex} 个请求失败，没锁时 {none} 个。每个 key 各有一把锁，10,000 个不同的读者都能抢到。用随机过期时间，失败 {jitter} 个。</translation>
    </message>
    <message>
        <source>Right-click TTL jitter, try a share of 2%, and press R.</source>
        <translation>右键点击随机过期时间，把比例改为 2%，再按 R。</translation>
    </message>
    <message>
        <source>Avalanche: Redis is gone</source>
        <translation>缓存雪崩：Redis 宕机</translation>
    </message>
    <message>
        <source>The other kind of avalanche: at 5 s Redis dies, and all 5,000 reads a second go to a database that serves 1,000.</source>
        <translation>另一种雪崩：第 5 秒 Redis 宕机，每秒 5,000 次读取全部涌向只能处理 1,000 次的数据库。</translation>
    </message>
    <message>
        <source>What share of the users is served, once the queues are full?</source>
        <translation>队列排满之后，还有多少用户能得到服务？</translation>
    </message>
    <message>
        <source>A fifth</source>
        <translation>五分之一</translation>
    </message>
    <message>
        <source>Almost none</source>
        <translation>几乎没有</translation>
    </message>
    <message>
        <source>{none}, and {jitter} with jitter. The database is {busy} busy, but every answer comes after its user has given up.</source>
        <translation>{none}，加了随机过期时间也是 {jitter}。数据库的繁忙度是 {busy}，但每个结果都在用户放弃之后才到。</translation>
    </message>
    <message>
        <source>A bulkhead lets only a few workers near the database, and refuses the rest quickly. A fallback gives those a stand-in. The third panel also keeps hot rows in each instance.</source>
        <translation>信号量隔离只让少数线程访问数据库，其余的快速拒绝；降级再给被拒绝的请求返回兜底数据。第三个面板还在每个实例里保存热点数据。</translation>
    </message>
    <message>
        <source>By refusing requests, the bulkhead gives real answers to…</source>
        <translation>靠拒绝请求，信号量隔离让得到真实结果的用户……</translation>
    </message>
    <message>
        <source>fewer users</source>
        <translation>变少</translation>
    </message>
    <message>
        <source>more users</source>
        <translation>变多</translation>
    </message>
    <message>
        <source>{real} got the real row, and {all} got something. With a local cache, {local} got the real row. The hatched band is the stand-ins: fine for a product page, never for a balance.</source>
        <translation>{real} 的用户拿到真实数据，{all} 的用户有应答。加上多级缓存（本地缓存），{local} 的用户拿到真实数据。斜线区域是兜底数据：商品页可以用，余额绝不能用。</translation>
    </message>
    <message>
        <source>Now Redis is well, and the database becomes a hundred times slower. A breaker notices the slow calls, and stops making them.</source>
        <translation>现在 Redis 正常，数据库却慢了一百倍。熔断器发现调用变慢，就不再发起调用。</translation>
    </message>
    <message>
        <source>Whom does the breaker help?</source>
        <translation>熔断帮到了谁？</translation>
    </message>
    <message>
        <source>Users whose row is cached</source>
        <translation>数据在缓存里的用户</translation>
    </message>
    <message>
        <source>Users who need the database</source>
        <translation>需要查数据库的用户</translation>
    </message>
    <message>
        <source>{breaker} of users were served, against {none}. Misses are refused at once, so workers stay free for the hits.</source>
        <translation>{breaker} 的用户得到服务，对比 {none}。未命中的请求被立即拒绝，工作线程得以留给命中的请求。</translation>
    </message>
    <message>
        <source>A Redis that has crashed refuses at once. One that hangs says nothing. It hangs at 5 s, and traffic is light enough for the database alone.</source>
        <translation>崩溃的 Redis 会立刻拒绝连接，卡死的 Redis 却一声不吭。第 5 秒它卡死了，而流量很小，单靠数据库就扛得住。</translation>
    </message>
    <message>
        <source>Which cache timeout is best?</source>
        <translation>缓存超时设为多少最好？</translation>
    </message>
    <message>
        <source>4 s, to be safe</source>
        <translation>4 秒，保险起见</translation>
    </message>
    <message>
        <source>1 s</source>
        <translation>1 秒</translation>
    </message>
    <message>
        <source>50 ms</source>
        <translation>50 ms</translation>
    </message>
    <message>
        <source>With 4 s, {long} of users were served, while the database was only {busy} busy. With 50 ms, {short} were. A hang is worse than a crash, until a short timeout turns it into one.</source>
        <translation>超时 4 秒时，{long} 的用户得到服务，而数据库繁忙度只有 {busy}。超时 50 ms 时是 {short}。卡死比崩溃更糟，除非用短超时把它变成崩溃。</translation>
    </message>
    <message>
        <source>High availability</source>
        <translation>高可用</translation>
    </message>
    <message>
        <source>The master dies at 5 s, and stays away for 20 s. In one panel, Sentinels promote a replica after 5 s.</source>
        <translation>主节点在第 5 秒宕机，20 秒后才回来。一个面板里，哨兵会在 5 秒后提升从节点。</translation>
    </message>
    <message>
        <source>With Sentinel, do users notice?</source>
        <translation>有了哨兵，用户还会察觉吗？</translation>
    </message>
    <message>
        <source>Yes, until the promotion</source>
        <translation>会，直到切换完成</translation>
    </message>
    <message>
        <source>{failed} requests failed first. Then the replica came in with its data, and {after} were served, against {none}. Failover shortens an outage; you still need lesson 8 for those seconds.</source>
        <translation>先有 {failed} 个请求失败。随后从节点带着数据顶上，{after} 的用户得到服务，对比 {none}。故障转移只能缩短故障；那几秒仍要靠第 8 课的办法。</translation>
    </message>
    <message>
        <source>One client was given the master&apos;s address instead of the Sentinels&apos;. At 15 s the old master returns, as a read-only replica.</source>
        <translation>有个客户端配置的是主节点地址，而不是哨兵地址。第 15 秒，旧主节点以只读从节点的身份回来了。</translation>
    </message>
    <message>
        <source>Is that client well again after 15 s?</source>
        <translation>第 15 秒之后，这个客户端恢复正常了吗？</translation>
    </message>
    <message>
        <source>It seems so, but its cache drains</source>
        <translation>看似恢复，但缓存在不断流失</translation>
    </message>
    <message>
        <source>It can read but not store, so nothing that expires comes back. Its hit rate is down to {stuck}, against {fine}.</source>
        <translation>它能读不能写，过期的数据再也回不来。命中率已降到 {stuck}，对比 {fine}。</translation>
    </message>
    <message>
        <source>A cluster spreads the keys over shards. At 5 s one shard dies, and it has no replica.</source>
        <translation>集群把 key 分散到多个分片。第 5 秒一个分片宕机，而且它没有从节点。</translation>
    </message>
    <message>
        <source>With Redis&apos;s default settings, how much of a ten-shard cache is lost?</source>
        <translation>按 Redis 的默认配置，十个分片的缓存会失去多少？</translation>
    </message>
    <message>
        <source>A tenth</source>
        <translation>十分之一</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>By default a cluster requires full coverage, and refuses everything: {full} of users were served. With that setting off, {ten} were. With three shards, one is still too much for this database: {three}.</source>
        <translation>集群默认要求槽位全覆盖，于是拒绝一切请求：{full} 的用户得到服务。关掉这个配置后是 {ten}。只有三个分片时，失去一个仍超出这个数据库的能力：{three}。</translation>
    </message>
    <message>
        <source>Someone restarts Redis to change a setting. It takes one second. One panel has persistence, and needs 2 s more to load its data.</source>
        <translation>有人为了改配置重启了 Redis，只用了一秒。一个面板开了持久化，还要多花 2 秒加载数据。</translation>
    </message>
    <message>
        <source>Which panel recovers first?</source>
        <translation>哪个面板先恢复？</translation>
    </message>
    <message>
        <source>The one whose Redis is back first</source>
        <translation>Redis 先回来的那个</translation>
    </message>
    <message>
        <source>The one with persistence</source>
        <translation>开了持久化的那个</translation>
    </message>
    <message>
        <source>An empty Redis is an avalanche of your own making: {cold} requests failed, against {warm}.</source>
        <translation>空的 Redis 就是一场自己制造的雪崩：{cold} 个请求失败，对比 {warm} 个。</translation>
    </message>
    <message>
        <source>Outages that outlive their cause</source>
        <translation>起因已消失，故障还在</translation>
    </message>
    <message>
        <source>Redis is away, and the database copes with the 600 reads a second. At 7 s it slows down, for just 2 s. Clients retry three times.</source>
        <translation>Redis 不在，数据库独自应付每秒 600 次读取。第 7 秒它变慢了，只持续 2 秒。客户端会重试三次。</translation>
    </message>
    <message>
        <source>When does the service recover?</source>
        <translation>服务何时恢复？</translation>
    </message>
    <message>
        <source>At 9 s</source>
        <translation>第 9 秒</translation>
    </message>
    <message>
        <source>A few seconds later</source>
        <translation>再过几秒</translation>
    </message>
    <message>
        <source>Long after the cause, {served} of users are served. Timeouts bring retries, retries keep the load at {load} queries a second, and that load brings timeouts.</source>
        <translation>起因早已消失，得到服务的用户却只有 {served}。超时引发重试，重试把负载维持在每秒 {load} 次，而这个负载又引发超时。</translation>
    </message>
    <message>
        <source>A retry budget lets clients retry only a tenth of their requests, with growing pauses.</source>
        <translation>重试预算只允许客户端重试十分之一的请求，而且间隔越来越长。</translation>
    </message>
    <message>
        <source>Fewer retries mean…</source>
        <translation>重试变少意味着……</translation>
    </message>
    <message>
        <source>more users served</source>
        <translation>更多用户得到服务</translation>
    </message>
    <message>
        <source>fewer users served</source>
        <translation>更少用户得到服务</translation>
    </message>
    <message>
        <source>{budget} against {plain}. Demand stays under capacity, so the queue drains and the loop is broken.</source>
        <translation>{budget} 对 {plain}。需求始终低于容量，队列得以排空，恶性循环就断了。</translation>
    </message>
    <message>
        <source>No retries this time. Redis is emptied once, at 2 s, and the app gives up on a query after 300 ms.</source>
        <translation>这次没有重试。Redis 只在第 2 秒被清空一次，应用等待查询超过 300 ms 就放弃。</translation>
    </message>
    <message>
        <source>The database works flat out. Does the cache fill up again?</source>
        <translation>数据库在全速工作。缓存能重新填满吗？</translation>
    </message>
    <message>
        <source>Yes, in about 10 s</source>
        <translation>能，大约 10 秒</translation>
    </message>
    <message>
        <source>Every result comes after its caller has left, so nothing is stored, and {none} of users are served. A bulkhead keeps the queue short enough for answers to count: {bulkhead}.</source>
        <translation>每个结果都在调用方离开之后才返回，什么也存不进去，只有 {none} 的用户得到服务。信号量隔离让队列足够短，结果才来得及用上：{bulkhead}。</translation>
    </message>
    <message>
        <source>Switch the left panel&apos;s bulkhead on now, and press Space.</source>
        <translation>现在打开左侧面板的信号量隔离，再按空格键。</translation>
    </message>
    <message>
        <source>Consistency: the stale fill</source>
        <translation>一致性：旧值回填</translation>
    </message>
    <message>
        <source>A write updates the database, then deletes the entry. At 5 s a reader starts a slow load. At 5.1 s the row changes. At 5.2 s the reader stores what it read.</source>
        <translation>写操作先更新数据库，再删除缓存。第 5 秒一个读者开始慢速加载；5.1 秒数据被修改；5.2 秒读者把它读到的内容写入缓存。</translation>
    </message>
    <message>
        <source>The load held a mutex. How long is the old row served?</source>
        <translation>这次加载持有互斥锁。旧数据会被返回多久？</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>完全不会</translation>
    </message>
    <message>
        <source>For 100 ms</source>
        <translation>100 ms</translation>
    </message>
    <message>
        <source>Until its TTL ends</source>
        <translation>直到 TTL 结束</translation>
    </message>
    <message>
        <source>{stale} stale answers so far. The delete came before the fill, and found nothing to delete. A mutex orders readers among themselves; the writer never takes it.</source>
        <translation>至今已有 {stale} 个过时应答。删除发生在回填之前，什么也没删到。互斥锁只约束读者之间的顺序，写者根本不拿这把锁。</translation>
    </message>
    <message>
        <source>With a double delete, the writer deletes the entry again after 500 ms.</source>
        <translation>延迟双删：写者在 500 ms 后再删一次缓存。</translation>
    </message>
    <message>
        <source>Does that prevent stale answers?</source>
        <translation>这能杜绝过时应答吗？</translation>
    </message>
    <message>
        <source>No, it cuts them short</source>
        <translation>不能，只是缩短了时间</translation>
    </message>
    <message>
        <source>{double} instead of {plain}. The old row lives only until the second delete.</source>
        <translation>{double} 个，而不是 {plain} 个。旧数据只活到第二次删除。</translation>
    </message>
    <message>
        <source>Now the load takes 800 ms. The third panel uses fill tokens: a miss takes a token, a write voids it, and a fill without a valid token is refused.</source>
        <translation>现在加载需要 800 ms。第三个面板使用回填令牌：未命中时领取令牌，写操作使其作废，没有有效令牌的回填会被拒绝。</translation>
    </message>
    <message>
        <source>Which panel gives no stale answer?</source>
        <translation>哪个面板没有过时应答？</translation>
    </message>
    <message>
        <source>The fill token</source>
        <translation>回填令牌</translation>
    </message>
    <message>
        <source>{short}, {long} and {token}. A delay is a guess at the slowest load. A token needs no guess.</source>
        <translation>分别是 {short}、{long} 和 {token}。延迟时间只是对最慢加载的猜测，而令牌不需要猜。</translation>
    </message>
    <message>
        <source>It is two in the morning, and your phone rings: the product pages time out. Nothing was deployed, and traffic is as usual. Redis answers PING.</source>
        <translation>凌晨两点，电话响了：商品页超时。没有发布，流量正常，Redis 也能响应 PING。</translation>
    </message>
    <message>
        <source>Which chart do you expect to move first?</source>
        <translation>你觉得哪张图会最先变化？</translation>
    </message>
    <message>
        <source>The hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>The latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Hits fell from {before} to {after} in an instant. Then p99 climbed from {fast} to {slow}. Redis had {errors} errors: it is well, but the keys are gone.</source>
        <translation>命中率瞬间从 {before} 跌到 {after}，随后 p99 从 {fast} 升到 {slow}。Redis 的错误数是 {errors}：它没坏，只是 key 没了。</translation>
    </message>
    <message>
        <source>Go back to just before it happened, and look inside Redis. The histogram at the bottom counts the keys by the life that they have left.</source>
        <translation>回到出事前一刻，看看 Redis 内部。底部的直方图按剩余寿命统计 key 的数量。</translation>
    </message>
    <message>
        <source>What do you expect to find?</source>
        <translation>你预计会看到什么？</translation>
    </message>
    <message>
        <source>One very hot key</source>
        <translation>一个特别热的 key</translation>
    </message>
    <message>
        <source>Keys for ids that do not exist</source>
        <translation>不存在的 id 留下的 key</translation>
    </message>
    <message>
        <source>All keys with the same life left</source>
        <translation>所有 key 的剩余寿命都一样</translation>
    </message>
    <message>
        <source>All {keys} keys stand in one bar. A batch script has stored every product with the same TTL.</source>
        <translation>全部 {keys} 个 key 挤在一根柱子上。一个批处理脚本用相同的 TTL 写入了所有商品。</translation>
    </message>
    <message>
        <source>First stop the bleeding. At 16 s you move reads to two replicas, and shed optional reads such as recommendations.</source>
        <translation>先止血。第 16 秒，你把读请求分到两个从库，并舍弃推荐之类的非核心读取。</translation>
    </message>
    <message>
        <source>Why not just extend the TTLs now?</source>
        <translation>为什么现在不直接延长 TTL？</translation>
    </message>
    <message>
        <source>Those keys are gone already</source>
        <translation>那些 key 已经没了</translation>
    </message>
    <message>
        <source>That would overload Redis</source>
        <translation>那会压垮 Redis</translation>
    </message>
    <message>
        <source>{aided} of users get an answer again, against {left} if you wait. Only the database can bring expired rows back, so it needs more room and less to do.</source>
        <translation>{aided} 的用户重新得到应答，干等的话只有 {left}。过期的数据只能靠数据库找回，所以要给它扩容、减负。</translation>
    </message>
    <message>
        <source>The script is on a timer. At 28 s it runs again, and the tall bar is back. This time you see it coming, and at 32 s you extend every TTL by ten minutes.</source>
        <translation>脚本是定时任务。第 28 秒它又跑了一次，那根高柱子回来了。这次你提前发现，在第 32 秒把所有 TTL 延长了十分钟。</translation>
    </message>
    <message>
        <source>Is the problem solved?</source>
        <translation>问题解决了吗？</translation>
    </message>
    <message>
        <source>No, it is postponed</source>
        <translation>没有，只是推迟了</translation>
    </message>
    <message>
        <source>Hits stay at {aided}, while the other panel falls to {left} again. But the keys still share one deadline, ten minutes away.</source>
        <translation>命中率保持在 {aided}，另一个面板则再次跌到 {left}。但这些 key 仍然在同一时刻到期，就在十分钟后。</translation>
    </message>
    <message>
        <source>In the morning you change one line of the script: each TTL gets a random 0 to 60 s more. Here is the same night again.</source>
        <translation>早上，你改了脚本里的一行：每个 TTL 随机多加 0 到 60 秒。把这一夜重演一遍。</translation>
    </message>
    <message>
        <source>30,000 keys over 60 s. What load does that add at most?</source>
        <translation>30,000 个 key 摊到 60 秒，最多带来多少负载？</translation>
    </message>
    <message>
        <source>50 queries a second</source>
        <translation>每秒 50 次查询</translation>
    </message>
    <message>
        <source>500 queries a second</source>
        <translation>每秒 500 次查询</translation>
    </message>
    <message>
        <source>5,000 queries a second</source>
        <translation>每秒 5,000 次查询</translation>
    </message>
    <message>
        <source>It reached {load} a second, under half the capacity, and {served} of users were served. Nobody&apos;s phone rang.</source>
        <translation>负载达到每秒 {load} 次，不到容量的一半，{served} 的用户得到了服务。没有人的电话响起。</translation>
    </message>
    <message>
        <source>Now take a real shift: choose On call in the Learn menu.</source>
        <translation>现在真正值一次班：在“学习”菜单中选择“值班”。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>击穿</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Does the row exist?</source>
        <translation>数据存在吗？</translation>
    </message>
    <message>
        <source>Yes, and it is hot</source>
        <translation>存在，而且是热点</translation>
    </message>
    <message>
        <source>Yes, many of them</source>
        <translation>存在，而且很多</translation>
    </message>
    <message>
        <source>The query log shows</source>
        <translation>查询日志里是</translation>
    </message>
    <message>
        <source>Queries that return nothing</source>
        <translation>查不到结果的查询</translation>
    </message>
    <message>
        <source>The same query, many times</source>
        <translation>同一个查询反复出现</translation>
    </message>
    <message>
        <source>Many different queries</source>
        <translation>大量不同的查询</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时发生</translation>
    </message>
    <message>
        <source>For as long as the attack</source>
        <translation>攻击持续多久就多久</translation>
    </message>
    <message>
        <source>The instant one key expires</source>
        <translation>一个 key 过期的瞬间</translation>
    </message>
    <message>
        <source>A batch expires, or Redis is gone</source>
        <translation>一批 key 过期，或 Redis 宕机</translation>
    </message>
    <message>
        <source>Check first</source>
        <translation>先检查</translation>
    </message>
    <message>
        <source>Is the id in the database?</source>
        <translation>这个 id 在数据库里吗？</translation>
    </message>
    <message>
        <source>Is the hot key in Redis?</source>
        <translation>热点 key 在 Redis 里吗？</translation>
    </message>
    <message>
        <source>Is Redis up? Do the TTLs cluster?</source>
        <translation>Redis 活着吗？TTL 是否扎堆？</translation>
    </message>
    <message>
        <source>Defenses</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Validation, null cache, Bloom filter</source>
        <translation>参数校验、缓存空值、布隆过滤器</translation>
    </message>
    <message>
        <source>Singleflight, mutex, logical expiry</source>
        <translation>请求合并、互斥锁、逻辑过期</translation>
    </message>
    <message>
        <source>Jitter; failover, local cache, bulkhead, fallback</source>
        <translation>随机过期时间；故障转移、本地缓存、信号量隔离、降级</translation>
    </message>
    <message>
        <source>How do penetration, breakdown and avalanche differ?</source>
        <translation>穿透、击穿和雪崩有什么区别？</translation>
    </message>
    <message>
        <source>Penetration asks for rows that do not exist. Breakdown is one hot key expiring. An avalanche is many keys going at once, by expiry or because Redis is down.</source>
        <translation>穿透是请求不存在的数据；击穿是一个热点 key 过期；雪崩是大量 key 同时失效，原因是集中过期或 Redis 宕机。</translation>
    </message>
    <message>
        <source>How do you tell them apart in production?</source>
        <translation>线上怎么区分它们？</translation>
    </message>
    <message>
        <source>By the query log: empty results, one query repeated, or many different ones.</source>
        <translation>看查询日志：是空结果、同一个查询反复出现，还是大量不同的查询。</translation>
    </message>
    <message>
        <source>What is cache-aside?</source>
        <translation>什么是旁路缓存？</translation>
    </message>
    <message>
        <source>The app reads the cache first. On a miss it queries the database and stores the row. A write updates the database, then deletes the entry.</source>
        <translation>应用先读缓存，未命中就查数据库并回填。写操作先更新数据库，再删除缓存。</translation>
    </message>
    <message>
        <source>Why give entries a TTL at all?</source>
        <translation>为什么还要设 TTL？</translation>
    </message>
    <message>
        <source>It bounds how long a missed invalidation can last, and frees memory.</source>
        <translation>它限定了漏删的缓存最多能存在多久，还能释放内存。</translation>
    </message>
    <message>
        <source>The hit rate falls from 99% to 90%. Does it matter?</source>
        <translation>命中率从 99% 降到 90%，要紧吗？</translation>
    </message>
    <message>
        <source>Yes. The database sees the misses, and they have grown tenfold.</source>
        <translation>要紧。数据库承受的是未命中，而未命中变成了十倍。</translation>
    </message>
    <message>
        <source>What is the lowest hit rate that you can afford?</source>
        <translation>你能承受的最低命中率是多少？</translation>
    </message>
    <message>
        <source>One minus the database&apos;s safe capacity divided by the traffic.</source>
        <translation>1 减去数据库安全容量与流量之比。</translation>
    </message>
    <message>
        <source>Why does a slow database hurt requests that hit the cache?</source>
        <translation>数据库变慢，为什么会连累命中缓存的请求？</translation>
    </message>
    <message>
        <source>Misses hold their workers while they wait. When all workers are taken, hits queue behind them.</source>
        <translation>未命中的请求在等待时占着工作线程。线程占满后，命中的请求也得排队。</translation>
    </message>
    <message>
        <source>Would more workers help?</source>
        <translation>加线程有用吗？</translation>
    </message>
    <message>
        <source>Only for a moment. They lengthen the queue, and add no capacity.</source>
        <translation>只能撑一小会儿。队列更长了，容量却没变。</translation>
    </message>
    <message>
        <source>How do you defend against penetration?</source>
        <translation>如何防御缓存穿透？</translation>
    </message>
    <message>
        <source>Validate ids, cache null markers for ids that repeat, and use a Bloom filter for those that do not.</source>
        <translation>校验 id；对重复的 id 缓存空值；对不重复的 id 使用布隆过滤器。</translation>
    </message>
    <message>
        <source>Which comes first on the read path?</source>
        <translation>读路径上谁在最前面？</translation>
    </message>
    <message>
        <source>Validation, as it is free. Then the filter, then Redis.</source>
        <translation>参数校验，因为它没有成本。然后是过滤器，再是 Redis。</translation>
    </message>
    <message>
        <source>Is validating ids enough?</source>
        <translation>只校验 id 够吗？</translation>
    </message>
    <message>
        <source>No. It stops malformed ids, but a well-formed one may still have no row.</source>
        <translation>不够。它能拦住格式错误的 id，但格式正确的 id 仍可能不存在。</translation>
    </message>
    <message>
        <source>Why not refuse every id above the largest?</source>
        <translation>为什么不拒绝所有大于当前最大值的 id？</translation>
    </message>
    <message>
        <source>New rows would be refused until the limit is updated, and gaps would still pass.</source>
        <translation>上限更新之前新数据会被拒绝，而中间的空洞照样能通过。</translation>
    </message>
    <message>
        <source>How does caching null work?</source>
        <translation>缓存空值是怎么回事？</translation>
    </message>
    <message>
        <source>When a query finds nothing, store a marker with a short TTL. The next request for that id is a hit.</source>
        <translation>查询没有结果时，存一个短 TTL 的标记。同一个 id 的下一次请求就会命中。</translation>
    </message>
    <message>
        <source>How do you tell a marker from a miss?</source>
        <translation>怎么区分空值标记和未命中？</translation>
    </message>
    <message>
        <source>A marker is a special value. A miss is no value at all.</source>
        <translation>标记是一个特殊的值，未命中则是根本没有值。</translation>
    </message>
    <message>
        <source>When does a null cache make things worse?</source>
        <translation>什么时候缓存空值会帮倒忙？</translation>
    </message>
    <message>
        <source>When ids never repeat. No marker is ever read, and they evict real rows.</source>
        <translation>id 从不重复的时候。标记没人读，还会把真实数据挤出去。</translation>
    </message>
    <message>
        <source>How much memory do they take?</source>
        <translation>它们会占多少内存？</translation>
    </message>
    <message>
        <source>The attack&apos;s rate, times the markers&apos; TTL, times the size of a key.</source>
        <translation>攻击速率乘以标记的 TTL，再乘以每个 key 的大小。</translation>
    </message>
    <message>
        <source>A row is created while its null marker lives. What happens?</source>
        <translation>空值标记还在时数据被创建了，会怎样？</translation>
    </message>
    <message>
        <source>Users are told that it does not exist until the marker expires. The create must delete the marker.</source>
        <translation>标记过期之前，用户都会被告知它不存在。创建数据时必须删除标记。</translation>
    </message>
    <message>
        <source>Does that close the gap completely?</source>
        <translation>这样就万无一失了吗？</translation>
    </message>
    <message>
        <source>No. A read that began before the create can store its marker after it, so keep the TTL short.</source>
        <translation>不是。创建之前开始的读取可能在之后才写入标记，所以 TTL 要短。</translation>
    </message>
    <message>
        <source>How does a Bloom filter work?</source>
        <translation>布隆过滤器的原理是什么？</translation>
    </message>
    <message>
        <source>Each id sets a few bits, chosen by hashes. If any of an id&apos;s bits is clear, it was never added. If all are set, it may have been.</source>
        <translation>每个 id 通过哈希置位几个比特。只要有一位是 0，它就一定没加入过；全是 1，则可能加入过。</translation>
    </message>
    <message>
        <source>What follows a false positive?</source>
        <translation>误判之后会发生什么？</translation>
    </message>
    <message>
        <source>One ordinary miss and an empty query. A null marker absorbs any repeats.</source>
        <translation>一次普通的未命中和一次空查询。重复的请求由空值标记接住。</translation>
    </message>
    <message>
        <source>How large is a Bloom filter for a billion ids at 1%?</source>
        <translation>十亿个 id、1% 误判率的布隆过滤器有多大？</translation>
    </message>
    <message>
        <source>About 9.6 bits an id, so 1.2 GB, with seven hashes.</source>
        <translation>每个 id 约 9.6 比特，共 1.2 GB，用七个哈希函数。</translation>
    </message>
    <message>
        <source>And at 0.1%?</source>
        <translation>0.1% 呢？</translation>
    </message>
    <message>
        <source>Each tenfold gain costs 4.8 more bits an id: 1.8 GB.</source>
        <translation>误判率每降十倍，每个 id 多 4.8 比特：1.8 GB。</translation>
    </message>
    <message>
        <source>Why can a Bloom filter not delete?</source>
        <translation>布隆过滤器为什么不能删除？</translation>
    </message>
    <message>
        <source>Bits are shared. Clearing one would deny other ids that exist.</source>
        <translation>比特位是共用的。清掉一位，就会误拒其他存在的 id。</translation>
    </message>
    <message>
        <source>So what do you do about deleted rows?</source>
        <translation>那已删除的数据怎么办？</translation>
    </message>
    <message>
        <source>Let them pass, and rebuild from time to time. Or use a counting or cuckoo filter.</source>
        <translation>让它们通过，并定期重建。或者改用计数型或布谷鸟过滤器。</translation>
    </message>
    <message>
        <source>What happens when a Bloom filter is overfull?</source>
        <translation>布隆过滤器装得太满会怎样？</translation>
    </message>
    <message>
        <source>False positives climb steeply: from 1% to about 16% at twice its capacity. It gives no error.</source>
        <translation>误判率急剧上升：两倍容量时从 1% 升到约 16%，而且不会报错。</translation>
    </message>
    <message>
        <source>How would you notice?</source>
        <translation>怎么发现？</translation>
    </message>
    <message>
        <source>Watch the share of bits set. Past one half, it is over its capacity.</source>
        <translation>监控置位比例。超过一半就是超出容量了。</translation>
    </message>
    <message>
        <source>The structure cannot, but the system can: if the load was incomplete, or a new row was not added.</source>
        <translation>数据结构本身不会，但系统会：比如初始加载不完整，或新数据没有加入。</translation>
    </message>
    <message>
        <source>Add to the filter before or after the commit?</source>
        <translation>在提交之前还是之后加入过滤器？</translation>
    </message>
    <message>
        <source>Before. A needless entry is only a false positive.</source>
        <translation>之前。多加一条只不过是一次误判。</translation>
    </message>
    <message>
        <source>Does a rate limit stop penetration?</source>
        <translation>限流能防住穿透吗？</translation>
    </message>
    <message>
        <source>A limit per client stops a few loud ones. Many slow clients pass under it.</source>
        <translation>按客户端限流能拦住少数高频来源，大量低频客户端却能钻过去。</translation>
    </message>
    <message>
        <source>And a limit on the whole service?</source>
        <translation>对整个服务限流呢？</translation>
    </message>
    <message>
        <source>It saves the database, but refuses real users as often as attackers.</source>
        <translation>能保住数据库，但真实用户和攻击者被拒绝的比例一样。</translation>
    </message>
    <message>
        <source>How many queries does a breakdown cause?</source>
        <translation>一次击穿会产生多少查询？</translation>
    </message>
    <message>
        <source>The key&apos;s read rate times its rebuild time, or as many as there are workers.</source>
        <translation>key 的读取速率乘以重建时间，上限是工作线程数。</translation>
    </message>
    <message>
        <source>Does TTL jitter help?</source>
        <translation>随机过期时间有用吗？</translation>
    </message>
    <message>
        <source>No. It moves the moment, but the key still expires for everyone at once.</source>
        <translation>没用。它只改变时刻，这个 key 仍然对所有人同时过期。</translation>
    </message>
    <message>
        <source>How do you rebuild a hot key under a lock?</source>
        <translation>如何加锁重建热点 key？</translation>
    </message>
    <message>
        <source>SET NX PX with a token. The winner checks the cache again, loads, stores and unlocks. The others sleep and read again.</source>
        <translation>用带令牌的 SET NX PX 加锁。抢到的先再查一次缓存，然后加载、回填、解锁；其他的休眠后重读。</translation>
    </message>
    <message>
        <source>Why not SETNX, then EXPIRE?</source>
        <translation>为什么不用 SETNX 再 EXPIRE？</translation>
    </message>
    <message>
        <source>A crash between the two leaves a lock that never ends.</source>
        <translation>两条命令之间如果崩溃，锁就永远不会释放。</translation>
    </message>
    <message>
        <source>What does a mutex cost?</source>
        <translation>互斥锁的代价是什么？</translation>
    </message>
    <message>
        <source>Waiters hold workers. A slow rebuild can take them all, while the database is idle.</source>
        <translation>等待者占着工作线程。重建一慢，线程可能全被占满，而数据库却闲着。</translation>
    </message>
    <message>
        <source>How do you bound that?</source>
        <translation>怎么限制？</translation>
    </message>
    <message>
        <source>Limit the tries and fall back, or serve the old value.</source>
        <translation>限制重试次数并降级，或者返回旧值。</translation>
    </message>
    <message>
        <source>How do you choose a lock&apos;s lease?</source>
        <translation>锁的租期怎么定？</translation>
    </message>
    <message>
        <source>Twice the longest rebuild, plus a margin. Too short lets a second holder in; too long makes a dead holder costly.</source>
        <translation>最长重建时间的两倍再加余量。太短会放进第二个持有者，太长则持有者一挂代价就很大。</translation>
    </message>
    <message>
        <source>And if you cannot know the rebuild time?</source>
        <translation>如果无法预知重建时间呢？</translation>
    </message>
    <message>
        <source>A short lease, and a watchdog that renews it.</source>
        <translation>用短租期，再加看门狗续期。</translation>
    </message>
    <message>
        <source>Why must unlocking check the owner?</source>
        <translation>为什么解锁要校验持有者？</translation>
    </message>
    <message>
        <source>A slow holder&apos;s lease may have ended. A plain DEL would then free someone else&apos;s lock.</source>
        <translation>慢的持有者的租期可能已经结束，这时直接 DEL 会释放别人的锁。</translation>
    </message>
    <message>
        <source>Why in Lua?</source>
        <translation>为什么要用 Lua？</translation>
    </message>
    <message>
        <source>The lock could change hands between a GET and a DEL.</source>
        <translation>在 GET 和 DEL 之间，锁可能已经易主。</translation>
    </message>
    <message>
        <source>Why read the cache again after winning the lock?</source>
        <translation>为什么拿到锁之后还要再读一次缓存？</translation>
    </message>
    <message>
        <source>The previous holder may have just filled it. Otherwise each waiter repeats the query in turn.</source>
        <translation>上一个持有者可能刚刚回填过。否则每个等待者都会依次重复查询。</translation>
    </message>
    <message>
        <source>Would the load chart show that mistake?</source>
        <translation>从负载图上能看出这个错误吗？</translation>
    </message>
    <message>
        <source>Hardly, as the queries come one at a time. Latency and refusals show it.</source>
        <translation>很难，因为查询是一个个来的。延迟和拒绝数才看得出。</translation>
    </message>
    <message>
        <source>What if the lock&apos;s holder crashes?</source>
        <translation>持锁者崩溃了怎么办？</translation>
    </message>
    <message>
        <source>Nobody can rebuild the key until the lease ends.</source>
        <translation>租期结束之前，谁也无法重建这个 key。</translation>
    </message>
    <message>
        <source>Does a watchdog keep a dead holder&apos;s lock alive?</source>
        <translation>看门狗会给已崩溃的持有者续期吗？</translation>
    </message>
    <message>
        <source>No, it dies with the process. It does keep a stuck holder&apos;s lock alive.</source>
        <translation>不会，它随进程一起消失。但持有者卡住时它会一直续期。</translation>
    </message>
    <message>
        <source>One lock for all keys, or one for each?</source>
        <translation>所有 key 共用一把锁，还是各用一把？</translation>
    </message>
    <message>
        <source>One for each. A global lock allows one load at a time, so everyday misses queue up.</source>
        <translation>各用一把。全局锁一次只允许一个加载，日常的未命中都会排队。</translation>
    </message>
    <message>
        <source>What if you do want to cap the loads?</source>
        <translation>如果就是想限制加载的并发呢？</translation>
    </message>
    <message>
        <source>Use a bulkhead, which has a count.</source>
        <translation>用信号量隔离，它可以指定数量。</translation>
    </message>
    <message>
        <source>Does a Redis lock survive a failover?</source>
        <translation>Redis 锁能挺过主从切换吗？</translation>
    </message>
    <message>
        <source>Not reliably. Replication is asynchronous, so the new master may never have seen it.</source>
        <translation>不可靠。复制是异步的，新主节点可能从没见过这把锁。</translation>
    </message>
    <message>
        <source>Does that matter here?</source>
        <translation>在这里要紧吗？</translation>
    </message>
    <message>
        <source>For a rebuild, it costs one more query. For money, use fencing tokens or the database&apos;s own locks.</source>
        <translation>对重建缓存来说只是多一次查询。涉及资金时，要用 fencing token 或数据库自己的锁。</translation>
    </message>
    <message>
        <source>With singleflight on 50 instances, how many rebuilds are there?</source>
        <translation>50 个实例使用请求合并，会重建几次？</translation>
    </message>
    <message>
        <source>Up to 50. It merges loads only within one process.</source>
        <translation>最多 50 次。它只合并同一进程内的加载。</translation>
    </message>
    <message>
        <source>How do you get to one?</source>
        <translation>怎样降到一次？</translation>
    </message>
    <message>
        <source>Put a Redis lock behind it. Then only 50 callers compete for that lock.</source>
        <translation>在它后面再加一把 Redis 锁，这样只有 50 个调用方抢锁。</translation>
    </message>
    <message>
        <source>What is logical expiry?</source>
        <translation>什么是逻辑过期？</translation>
    </message>
    <message>
        <source>The entry has no TTL, and carries its deadline. Past it, readers get the old value while one background task refreshes it.</source>
        <translation>条目不设 TTL，过期时间写在值里。过期后读者拿到旧值，由一个后台任务去刷新。</translation>
    </message>
    <message>
        <source>Does it still need a lock?</source>
        <translation>它还需要锁吗？</translation>
    </message>
    <message>
        <source>Yes, or every free background thread reloads the same key.</source>
        <translation>需要，否则每个空闲的后台线程都会去加载同一个 key。</translation>
    </message>
    <message>
        <source>Mutex or logical expiry: which for stock levels, and which for a feed?</source>
        <translation>互斥锁和逻辑过期，库存用哪个，信息流用哪个？</translation>
    </message>
    <message>
        <source>The mutex for stock, as waiting beats an old number. Logical expiry for a feed, as an old page beats waiting.</source>
        <translation>库存用互斥锁，宁可等也不要旧数字；信息流用逻辑过期，宁可旧也不要等。</translation>
    </message>
    <message>
        <source>Can you then sell from the cached stock?</source>
        <translation>那能直接按缓存里的库存卖吗？</translation>
    </message>
    <message>
        <source>No. The cache is for display. The sale needs an atomic decrement at the source of truth.</source>
        <translation>不能。缓存只用于展示，扣减必须在权威数据源上原子完成。</translation>
    </message>
    <message>
        <source>What does logical expiry do when the key is absent?</source>
        <translation>key 不存在时，逻辑过期怎么办？</translation>
    </message>
    <message>
        <source>It has no old value to serve, so it must load. Code that answers “not found” is wrong after any flush or eviction.</source>
        <translation>没有旧值可返回，只能去加载。直接返回“不存在”的写法，在清空或淘汰之后就是错的。</translation>
    </message>
    <message>
        <source>So does it end avalanches?</source>
        <translation>那它能根除雪崩吗？</translation>
    </message>
    <message>
        <source>Only those from expiry: not cold starts, eviction or outages.</source>
        <translation>只能消除过期引起的；冷启动、淘汰和宕机都不行。</translation>
    </message>
    <message>
        <source>What is probabilistic early refresh?</source>
        <translation>什么是概率性提前刷新？</translation>
    </message>
    <message>
        <source>Each reader may reload the entry early, with a chance that grows near the expiry and with the load time. It needs no lock.</source>
        <translation>每个读者都可能提前重新加载，越接近过期、加载越慢，概率越大。它不需要锁。</translation>
    </message>
    <message>
        <source>Which keys does it miss?</source>
        <translation>它对哪些 key 无效？</translation>
    </message>
    <message>
        <source>Those that nobody reads in their last moments.</source>
        <translation>过期前最后时刻没人读的那些。</translation>
    </message>
    <message>
        <source>How do you keep hot keys from expiring?</source>
        <translation>如何让热点 key 不过期？</translation>
    </message>
    <message>
        <source>Count reads, and have a job reload the hottest keys before their TTL ends.</source>
        <translation>统计读取次数，由后台任务在 TTL 结束前重新加载最热的 key。</translation>
    </message>
    <message>
        <source>What does that miss?</source>
        <translation>它会漏掉什么？</translation>
    </message>
    <message>
        <source>A key that turns hot and expires between two checks. Keep a lock behind it.</source>
        <translation>在两次检查之间变热又过期的 key。所以后面还要留一把锁。</translation>
    </message>
    <message>
        <source>Why not let entries live for ever?</source>
        <translation>为什么不让缓存永不过期？</translation>
    </message>
    <message>
        <source>Then freshness rests on the update path alone. Its delay is staleness, and a lost message is stale for good.</source>
        <translation>那样新鲜度就全靠更新链路：它的延迟就是过时的时长，丢一条消息就永远过时。</translation>
    </message>
    <message>
        <source>What is the safety net?</source>
        <translation>怎么兜底？</translation>
    </message>
    <message>
        <source>A long TTL as a backstop.</source>
        <translation>设一个很长的 TTL 作为保底。</translation>
    </message>
    <message>
        <source>How much TTL jitter do you need?</source>
        <translation>随机过期时间要加多少？</translation>
    </message>
    <message>
        <source>Enough seconds that the batch&apos;s keys, divided by them, fit the database&apos;s spare capacity.</source>
        <translation>秒数要足够多，使这批 key 的数量除以它之后，不超过数据库的余量。</translation>
    </message>
    <message>
        <source>Does much jitter lower the hit rate?</source>
        <translation>随机量太大会降低命中率吗？</translation>
    </message>
    <message>
        <source>Not if it is added to the TTL. Entries get older instead.</source>
        <translation>加在 TTL 之上就不会，只是条目会更旧。</translation>
    </message>
    <message>
        <source>Does a lock help in an avalanche?</source>
        <translation>加锁能缓解雪崩吗？</translation>
    </message>
    <message>
        <source>Hardly. The keys differ, so each reader wins its own lock.</source>
        <translation>作用很小。key 各不相同，每个读者都能拿到自己的锁。</translation>
    </message>
    <message>
        <source>What does help once it has begun?</source>
        <translation>已经发生了，什么才有用？</translation>
    </message>
    <message>
        <source>Capping the load with a bulkhead, shedding optional reads, and adding replicas.</source>
        <translation>用信号量隔离限制负载，舍弃非核心读取，增加从库。</translation>
    </message>
    <message>
        <source>How do you warm a cache?</source>
        <translation>如何预热缓存？</translation>
    </message>
    <message>
        <source>Load the most popular keys before traffic comes, at a limited pace, and with jitter.</source>
        <translation>在流量到来之前，限速加载最热门的 key，并加上随机过期时间。</translation>
    </message>
    <message>
        <source>Can it do harm?</source>
        <translation>预热会有害吗？</translation>
    </message>
    <message>
        <source>Yes. Beside live traffic, it competes for the same database.</source>
        <translation>会。和线上流量同时进行时，它会争抢同一个数据库。</translation>
    </message>
    <message>
        <source>How long does your service last without Redis?</source>
        <translation>没有 Redis，你的服务能撑多久？</translation>
    </message>
    <message>
        <source>The workers and the backlog, divided by the traffic above the database&apos;s capacity. That is often about a second.</source>
        <translation>工作线程数加积压队列长度，除以超出数据库容量的那部分流量。往往只有一秒左右。</translation>
    </message>
    <message>
        <source>So is failover enough?</source>
        <translation>那故障转移够吗？</translation>
    </message>
    <message>
        <source>No, it takes longer than that. Something must limit the load meanwhile.</source>
        <translation>不够，它需要的时间更长。这期间必须有东西限制负载。</translation>
    </message>
    <message>
        <source>Why is a hanging Redis worse than a dead one?</source>
        <translation>为什么 Redis 卡死比宕机更糟？</translation>
    </message>
    <message>
        <source>A dead one refuses at once. A hanging one costs each request its whole timeout, with a worker held.</source>
        <translation>宕机会立刻拒绝；卡死则让每个请求都等满超时，还占着线程。</translation>
    </message>
    <message>
        <source>How long should the timeout be?</source>
        <translation>超时该设多长？</translation>
    </message>
    <message>
        <source>Well above Redis&apos;s usual p99, and well under the workers divided by the traffic.</source>
        <translation>远大于 Redis 平时的 p99，又远小于线程数除以流量。</translation>
    </message>
    <message>
        <source>What does a local cache give, and what does it cost?</source>
        <translation>本地缓存有什么好处和代价？</translation>
    </message>
    <message>
        <source>It serves hot rows even while Redis is gone. But a write clears only its own instance&apos;s copy.</source>
        <translation>Redis 宕机时它仍能提供热点数据。但写操作只能清除本实例的副本。</translation>
    </message>
    <message>
        <source>How do you limit the staleness?</source>
        <translation>如何限制过时的程度？</translation>
    </message>
    <message>
        <source>A short TTL, and invalidations that are broadcast.</source>
        <translation>短 TTL，再加上广播失效通知。</translation>
    </message>
    <message>
        <source>How does a circuit breaker work?</source>
        <translation>熔断器是怎么工作的？</translation>
    </message>
    <message>
        <source>When too many calls fail or are slow, it opens and refuses at once. After a pause it lets probes through, and closes if they succeed.</source>
        <translation>失败或慢调用过多时它就打开，立即拒绝请求。过一段时间放行探测请求，成功则关闭。</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>代价是什么？</translation>
    </message>
    <message>
        <source>It goes on refusing after the database has recovered, until the next probe.</source>
        <translation>数据库恢复之后，它仍会拒绝请求，直到下一次探测。</translation>
    </message>
    <message>
        <source>Where do you set a limit, and how high?</source>
        <translation>限流该放在哪里，设多高？</translation>
    </message>
    <message>
        <source>Right before the database, so that hits are not limited, at about 70% of its measured capacity.</source>
        <translation>紧挨着数据库，这样命中的请求不受限；设为实测容量的 70% 左右。</translation>
    </message>
    <message>
        <source>A rate, or a number of concurrent calls?</source>
        <translation>限速率还是限并发？</translation>
    </message>
    <message>
        <source>Concurrent calls. That tightens by itself when queries slow down, and a rate does not.</source>
        <translation>限并发。查询变慢时它会自动收紧，限速率则不会。</translation>
    </message>
    <message>
        <source>Is a fallback enough on its own?</source>
        <translation>只有降级够吗？</translation>
    </message>
    <message>
        <source>No. An overloaded database is slow, not broken, so there is no error to catch in time. It needs a bulkhead, breaker or limit.</source>
        <translation>不够。过载的数据库是慢而不是坏，没有错误可以及时捕获。它需要配合信号量隔离、熔断或限流。</translation>
    </message>
    <message>
        <source>When is a fallback wrong?</source>
        <translation>什么时候不该降级？</translation>
    </message>
    <message>
        <source>For orders and balances, where an error is better than a made-up answer.</source>
        <translation>订单和余额：报错也比编造的结果好。</translation>
    </message>
    <message>
        <source>One node of a Redis Cluster dies. What is lost?</source>
        <translation>Redis 集群挂了一个节点，会失去什么？</translation>
    </message>
    <message>
        <source>With no replica to take over, everything, because full coverage is required by default. With that off, only its slots.</source>
        <translation>没有从节点接管时会失去全部，因为默认要求槽位全覆盖。关掉该配置后只失去它的槽位。</translation>
    </message>
    <message>
        <source>Do shards help with a hot key?</source>
        <translation>分片能解决热点 key 吗？</translation>
    </message>
    <message>
        <source>No. One key lives on one shard.</source>
        <translation>不能。一个 key 只在一个分片上。</translation>
    </message>
    <message>
        <source>Why is the database still saturated after the trigger has gone?</source>
        <translation>起因已经消失，为什么数据库仍然饱和？</translation>
    </message>
    <message>
        <source>The overload feeds itself. Timeouts cause retries, and results come too late to refill the cache.</source>
        <translation>过载在自我维持：超时引发重试，结果又回来得太晚，无法回填缓存。</translation>
    </message>
    <message>
        <source>How do you get out?</source>
        <translation>怎么恢复？</translation>
    </message>
    <message>
        <source>Cut the load to well under capacity, then let it back slowly. Budget the retries.</source>
        <translation>先把负载压到远低于容量，再慢慢放开。并给重试设预算。</translation>
    </message>
    <message>
        <source>On a write, do you delete the entry or update it, and in which order?</source>
        <translation>写操作时该删除还是更新缓存？顺序如何？</translation>
    </message>
    <message>
        <source>Commit, then delete. Two updates can arrive in the wrong order, and deleting first lets a reader put the old row back.</source>
        <translation>先提交，再删除。两次更新可能乱序到达；先删除则会让读者把旧数据填回去。</translation>
    </message>
    <message>
        <source>Is that free of races?</source>
        <translation>这样就没有竞态了吗？</translation>
    </message>
    <message>
        <source>No. A slow load that began before the commit can still store the old row.</source>
        <translation>仍然有。提交之前开始的慢加载，仍可能写入旧数据。</translation>
    </message>
    <message>
        <source>What does a delayed double delete guarantee?</source>
        <translation>延迟双删能保证什么？</translation>
    </message>
    <message>
        <source>Nothing for certain. It removes a stale fill only if the delay is longer than the load.</source>
        <translation>没有确定的保证。只有延迟比加载时间长，它才能删掉回填的旧值。</translation>
    </message>
    <message>
        <source>What is stronger?</source>
        <translation>有更可靠的办法吗？</translation>
    </message>
    <message>
        <source>Fill tokens: a write voids the token, and the late fill is refused.</source>
        <translation>回填令牌：写操作使令牌作废，迟到的回填会被拒绝。</translation>
    </message>
    <message>
        <source>What goes wrong when a cache is filled from a read replica?</source>
        <translation>从从库回填缓存会有什么问题？</translation>
    </message>
    <message>
        <source>A miss just after a write reads the old row, and the cache keeps it. A short lag becomes a whole TTL.</source>
        <translation>写入之后紧接着的未命中会读到旧数据，并被缓存下来。短暂的延迟变成了整个 TTL。</translation>
    </message>
    <message>
        <source>How do you avoid it?</source>
        <translation>怎么避免？</translation>
    </message>
    <message>
        <source>Delete again after the lag, or load recently written rows from the primary.</source>
        <translation>等复制延迟过后再删一次，或者刚写过的数据从主库加载。</translation>
    </message>
    <message>
        <source>Two cheap defenses do it: one for ids that are malformed, one for ids that repeat.</source>
        <translation>两个便宜的防御就够了：一个对付格式错误的 id，一个对付重复的 id。</translation>
    </message>
    <message>
        <source>Only a defense that knows which rows exist can help, and it must learn of new ones.</source>
        <translation>只有知道哪些行存在的防御才管用，而且它必须能得知新增的行。</translation>
    </message>
    <message>
        <source>Four queries instead of one are no problem for the database.</source>
        <translation>四次查询和一次查询，对数据库来说差别不大。</translation>
    </message>
    <message>
        <source>A lock makes readers wait. What if the old value never left?</source>
        <translation>加锁会让读者等待。如果旧值一直都在呢？</translation>
    </message>
    <message>
        <source>Spread the batch until the database has room left for the hot key. A parameter matters here.</source>
        <translation>把这批数据摊开，直到数据库还有余量应付热点 key。这里参数很关键。</translation>
    </message>
    <message>
        <source>Something must refuse quickly, and something must turn the refusal into an answer.</source>
        <translation>要有东西快速拒绝，还要有东西把拒绝变成应答。</translation>
    </message>
    <message>
        <source>The database cannot carry all reads, but it can carry a third of them.</source>
        <translation>数据库扛不住全部读请求，但扛得住三分之一。</translation>
    </message>
    <message>
        <source>One defense keeps the crowd off the database. Another must refuse the fill that comes too late.</source>
        <translation>一个防御把人群挡在数据库之外，另一个要拒绝来得太晚的回填。</translation>
    </message>
    <message>
        <source>One defense for each attack.</source>
        <translation>每种攻击各用一个防御。</translation>
    </message>
    <message>
        <source>Common claims</source>
        <translation>常见说法</translation>
    </message>
    <message>
        <source>“A second or two of jitter is enough”</source>
        <translation>“随机加一两秒就够了”</translation>
    </message>
    <message>
        <source>Not here. Over 1.2 s, 10,000 keys still failed {little} requests. Over 18 s, {enough} failed. Divide the keys by the spread, and compare that with the database&apos;s spare capacity.</source>
        <translation>这里不够。摊到 1.2 秒，10,000 个 key 仍导致 {little} 个请求失败；摊到 18 秒，失败 {enough} 个。用 key 的数量除以摊开的时长，再和数据库的余量比较。</translation>
    </message>
    <message>
        <source>“Jitter under 10% is useless”</source>
        <translation>“随机量低于 10% 没有用”</translation>
    </message>
    <message>
        <source>False. With 15% of a short TTL the database was {short} busy, and with 5% of a long one, {long}. Seconds count, not percentages.</source>
        <translation>不对。短 TTL 加 15% 时数据库繁忙度为 {short}，长 TTL 加 5% 时是 {long}。起作用的是秒数，不是百分比。</translation>
    </message>
    <message>
        <source>“Much jitter lowers the hit rate”</source>
        <translation>“随机量太大会降低命中率”</translation>
    </message>
    <message>
        <source>Not when it is added to the TTL: {much} with it, {none} without. The price is that entries get older.</source>
        <translation>加在 TTL 之上就不会：有随机量是 {much}，没有是 {none}。代价是条目会更旧。</translation>
    </message>
    <message>
        <source>“A mutex makes the cache strongly consistent”</source>
        <translation>“互斥锁能保证缓存强一致”</translation>
    </message>
    <message>
        <source>False. A row changed while the lock&apos;s holder was loading it, and {stale} answers were stale. With a fill token: {token}.</source>
        <translation>不对。持锁者加载期间数据被修改，结果有 {stale} 个应答是过时的。加上回填令牌是 {token} 个。</translation>
    </message>
    <message>
        <source>“Null markers stop penetration”</source>
        <translation>“缓存空值能防住穿透”</translation>
    </message>
    <message>
        <source>Only for ids that repeat. Against fresh ones they served {null} of users, and a Bloom filter {bloom}.</source>
        <translation>只对重复的 id 有效。面对全新的 id，它服务了 {null} 的用户，布隆过滤器则是 {bloom}。</translation>
    </message>
    <message>
        <source>“A lock helps in an avalanche”</source>
        <translation>“加锁能缓解雪崩”</translation>
    </message>
    <message>
        <source>Hardly: {mutex} requests failed with it, and {none} without. The keys differ, so nearly everyone wins a lock, and those who wait hold workers.</source>
        <translation>作用很小：有锁时 {mutex} 个请求失败，没锁时 {none} 个。key 各不相同，几乎人人都能拿到锁，而等锁的人还占着工作线程。</translation>
    </message>
    <message>
        <source>“In a cluster, a dead node costs only its slots”</source>
        <translation>“集群挂一个节点只影响它的槽位”</translation>
    </message>
    <message>
        <source>Not with Redis&apos;s default of full coverage, unless a replica takes over: {full} of users were served. With that setting off: {partial}.</source>
        <translation>在 Redis 默认的全覆盖配置下并非如此，除非有从节点接管：{full} 的用户得到服务。关掉该配置后是 {partial}。</translation>
    </message>
    <message>
        <source>“Logical expiry ends avalanches”</source>
        <translation>“逻辑过期能根除雪崩”</translation>
    </message>
    <message>
        <source>Only those that come from expiry. After the flush at 14 s there was no old value to serve, and the database was {busy} busy. Eviction and outages do the same.</source>
        <translation>只能消除由过期引起的雪崩。第 14 秒清空之后没有旧值可用，数据库繁忙度达到 {busy}。淘汰和宕机也一样。</translation>
    </message>
    <message>
        <source>“Just turn everything on”</source>
        <translation>“全部打开就行了”</translation>
    </message>
    <message>
        <source>On a day with no attack, that gave {all} stale answers in 10 s, against {none}. Each defense costs latency, memory, freshness or refusals. Use those for the failures that you expect.</source>
        <translation>在没有攻击的一天，这样做 10 秒内产生了 {all} 个过时应答，对比 {none} 个。每种防御都要付出延迟、内存、新鲜度或拒绝请求的代价。只针对你预期的故障来选用。</translation>
    </message>
    <message>
        <source>Redis dies, and later it hangs. A product page may show a stand-in, but it must show something, and quickly.</source>
        <translation>Redis 先宕机，之后又卡死了。商品页可以显示兜底数据，但必须有内容，而且要快。</translation>
    </message>
    <message>
        <source>Drill: a batch expires</source>
        <translation>演练：批量过期</translation>
    </message>
    <message>
        <source>Does the database stay at a safe level when a batch expires?</source>
        <translation>一批 key 过期时，数据库能保持在安全水位吗？</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>有准备</translation>
    </message>
    <message>
        <source>Drill: mixed load</source>
        <translation>演练：混合负载</translation>
    </message>
    <message>
        <source>80% hot reads, 10% expired and 10% missing.</source>
        <translation>80% 热点读取，10% 已过期，10% 不存在。</translation>
    </message>
    <message>
        <source>Drill: Redis is killed</source>
        <translation>演练：Redis 被杀掉</translation>
    </message>
    <message>
        <source>Does an alert fire, and does the fallback take over?</source>
        <translation>告警会触发吗？降级会接管吗？</translation>
    </message>
    <message>
        <source>Drill: all instances restart</source>
        <translation>演练：所有实例同时重启</translation>
    </message>
    <message>
        <source>A deployment empties every local cache at the same moment.</source>
        <translation>一次发布让所有本地缓存在同一时刻清空。</translation>
    </message>
</context>
<context>
    <name>cachestorm::Text</name>
    <message>
        <source>Only {0}% of users get their row; the database is {1}% busy.</source>
        <translation>只有 {0}% 的用户拿到数据；数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>{0} requests are waiting for an answer; the database is {1}% busy.</source>
        <translation>{0} 个请求在等待响应；数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>The slowest 1% of users wait {0} ms or more; the database is {1}% busy.</source>
        <translation>最慢的 1% 用户至少要等 {0} ms；数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>The Bloom filter answers {0}% of requests with &quot;not found&quot;, sparing the database.</source>
        <translation>布隆过滤器对 {0}% 的请求直接返回“不存在”，无需查库。</translation>
    </message>
    <message>
        <source>{0}% of requests are refused at the door, before they can cost a query.</source>
        <translation>{0}% 的请求在入口就被拒绝，没有产生查询。</translation>
    </message>
    <message>
        <source>No reads are arriving.</source>
        <translation>当前没有读请求。</translation>
    </message>
    <message>
        <source>No read reached the cache in the last second; the database is {0}% busy.</source>
        <translation>最近一秒没有读请求到达缓存；数据库使用率 {0}%。</translation>
    </message>
    <message>
        <source>Traffic is {0} times the usual; the cache answers {1}%, the database is {2}% busy.</source>
        <translation>流量是平时的 {0} 倍；缓存命中 {1}%，数据库使用率 {2}%。</translation>
    </message>
    <message>
        <source>The cache answers {0}% of reads, and the database is {1}% busy.</source>
        <translation>{0}% 的读请求命中缓存，数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>Redis answers, yet {0} commands a second fail: it may be full or read-only.</source>
        <translation>Redis 有响应，但每秒有 {0} 条命令失败：可能内存已满或处于只读状态。</translation>
    </message>
    <message>
        <source>The cache started empty: {0}% of reads still miss and need the database.</source>
        <translation>缓存冷启动：仍有 {0}% 的读请求未命中，需要查库。</translation>
    </message>
    <message>
        <source>Clients retry {0} times a second, which adds to the overload that fails them.</source>
        <translation>客户端每秒重试 {0} 次：越过载越重试，越重试越过载。</translation>
    </message>
    <message>
        <source>Redis is full and evicts {0} keys a second; {1}% of reads miss.</source>
        <translation>Redis 已满，每秒淘汰 {0} 个 key；{1}% 的读请求未命中。</translation>
    </message>
    <message>
        <source>{0}% of users get a timeout or an error; the database is {1}% busy.</source>
        <translation>{0}% 的用户遇到超时或报错；数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>{0}% of users are told &quot;not found&quot; about a row that exists.</source>
        <translation>数据明明存在，却有 {0}% 的用户被告知“不存在”。</translation>
    </message>
    <message>
        <source>{0}% of users get an old version of a row that has since changed.</source>
        <translation>数据已经修改，{0}% 的用户读到的仍是旧版本。</translation>
    </message>
    <message>
        <source>Redis does not answer, and {0} requests are stuck waiting.</source>
        <translation>Redis 无响应，{0} 个请求被阻塞。</translation>
    </message>
    <message>
        <source>Redis is down, but local caches still answer {0}% of reads.</source>
        <translation>Redis 宕机，但本地缓存仍扛下了 {0}% 的读请求。</translation>
    </message>
    <message>
        <source>Redis is down: {0}% of users get a stand-in instead of an error.</source>
        <translation>Redis 宕机：{0}% 的用户得到兜底数据，而不是报错。</translation>
    </message>
    <message>
        <source>Redis is down: {0}% of users are refused, which shields the database.</source>
        <translation>Redis 宕机：{0}% 的用户被拒绝，以此保护数据库。</translation>
    </message>
    <message>
        <source>Redis is down, so reads go to the database, which is {0}% busy.</source>
        <translation>Redis 宕机，读请求直接打到数据库，其使用率为 {0}%。</translation>
    </message>
    <message>
        <source>Redis is back, but {0}% of reads still miss until it has refilled.</source>
        <translation>Redis 已恢复，但回填尚未完成，仍有 {0}% 的读请求未命中。</translation>
    </message>
    <message>
        <source>Redis lost its keys: {0}% of users are wrongly told &quot;not found&quot;.</source>
        <translation>Redis 数据丢失：{0}% 的用户得到错误的“不存在”。</translation>
    </message>
    <message>
        <source>Redis lost its keys: {0}% of users get a stand-in while it refills.</source>
        <translation>Redis 数据丢失：回填期间 {0}% 的用户得到兜底数据。</translation>
    </message>
    <message>
        <source>Redis lost its keys: {0}% of reads miss until it has refilled.</source>
        <translation>Redis 数据丢失：回填尚未完成，{0}% 的读请求未命中。</translation>
    </message>
    <message>
        <source>Missing ids slip past the Bloom filter: {0} queries a second find no row.</source>
        <translation>不存在的 ID 漏过了布隆过滤器：每秒 {0} 次查询查不到数据。</translation>
    </message>
    <message>
        <source>{0}% of queries find no row, and a full Redis evicts {1} keys a second.</source>
        <translation>{0}% 的查询查不到数据；Redis 已满，每秒淘汰 {1} 个 key。</translation>
    </message>
    <message>
        <source>{0}% of queries find no row. They tie up the workers, so even cached reads wait.</source>
        <translation>{0}% 的查询查不到数据，还占满了工作线程，连有缓存的请求也得等。</translation>
    </message>
    <message>
        <source>Many entries expired together: {0}% of reads get old values while they refresh.</source>
        <translation>大量缓存同时过期：刷新期间 {0}% 的读请求得到旧值。</translation>
    </message>
    <message>
        <source>Many keys expired together: {0}% of users get a stand-in while they reload.</source>
        <translation>大量 key 同时过期：重新加载期间 {0}% 的用户得到兜底数据。</translation>
    </message>
    <message>
        <source>{0} keys expired within a second, so {1}% of reads miss and need the database.</source>
        <translation>一秒内有 {0} 个 key 过期，{1}% 的读请求未命中，需要查库。</translation>
    </message>
    <message>
        <source>Many keys expired together: {0}% of reads miss, and {1} queries are waiting.</source>
        <translation>大量 key 同时过期：{0}% 的读请求未命中，{1} 个查询在排队。</translation>
    </message>
    <message>
        <source>The cache is refilling after many keys expired together: {0}% of reads miss.</source>
        <translation>大量 key 同时过期后，缓存正在回填：{0}% 的读请求未命中。</translation>
    </message>
    <message>
        <source>A stampede for a hot key has jammed the database: {0} queries are waiting.</source>
        <translation>热点 key 被击穿，请求堵住了数据库：{0} 个查询在排队。</translation>
    </message>
    <message>
        <source>Queries take {0} ms instead of {1} ms, and {2} are waiting for a connection.</source>
        <translation>查询耗时从 {1} ms 升至 {0} ms，{2} 个查询在等待连接。</translation>
    </message>
    <message>
        <source>Queries take {0} ms instead of {1} ms; the database is {2}% busy.</source>
        <translation>查询耗时从 {1} ms 升至 {0} ms；数据库使用率 {2}%。</translation>
    </message>
    <message>
        <source>Traffic is {0} times the usual, and {1}% of users are refused.</source>
        <translation>流量是平时的 {0} 倍，{1}% 的用户被拒绝。</translation>
    </message>
    <message>
        <source>Traffic is {0} times the usual, and {1}% of users get a stand-in.</source>
        <translation>流量是平时的 {0} 倍，{1}% 的用户得到兜底数据。</translation>
    </message>
    <message>
        <source>Traffic is {0} times the usual, and {1} queries are waiting for the database.</source>
        <translation>流量是平时的 {0} 倍，{1} 个查询在排队等数据库。</translation>
    </message>
    <message>
        <source>Traffic is {0} times the usual, and the service is at its limit.</source>
        <translation>流量是平时的 {0} 倍，服务已到极限。</translation>
    </message>
    <message>
        <source>The database cannot keep up: {0}% of reads miss, and {1} queries are waiting.</source>
        <translation>数据库扛不住了：{0}% 的读请求未命中，{1} 个查询在排队。</translation>
    </message>
    <message>
        <source>There are too few workers: {0} requests are waiting for one.</source>
        <translation>工作线程不足：{0} 个请求在等待线程。</translation>
    </message>
    <message>
        <source>The database is at its limit: it is {0}% busy, and {1}% of reads miss.</source>
        <translation>数据库已到极限：使用率 {0}%，{1}% 的读请求未命中。</translation>
    </message>
    <message>
        <source>{0}% of users get a stand-in instead of their row; the database is {1}% busy.</source>
        <translation>{0}% 的用户得到的是兜底数据；数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>A defense refuses {0}% of real users; the database is {1}% busy.</source>
        <translation>防御措施拒绝了 {0}% 的真实用户；数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>The breaker has not closed yet: only {0}% of users get their row.</source>
        <translation>熔断尚未解除：只有 {0}% 的用户拿到数据。</translation>
    </message>
    <message>
        <source>Recovering: the cache answers {0}% of reads, and the database is {1}% busy.</source>
        <translation>正在恢复：{0}% 的读请求命中缓存，数据库使用率 {1}%。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The number of ids it is sized for. With more than that, false positives climb fast.</source>
        <translation>预计装入的 ID 数量。超出后误判率会迅速上升。</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>数据行数</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>误判率</translation>
    </message>
    <message>
        <source>The share of missing ids that pass when the filter is at its capacity.</source>
        <translation>过滤器装到设计容量时，不存在的 ID 被放行的比例。</translation>
    </message>
    <message>
        <source>Rows loaded</source>
        <translation>装入比例</translation>
    </message>
    <message>
        <source>The share of the rows put in. The others are denied although they exist.</source>
        <translation>装入过滤器的数据比例。其余数据即使存在也会被拦下。</translation>
    </message>
    <message>
        <source>Add new rows</source>
        <translation>同步新数据</translation>
    </message>
    <message>
        <source>Without this, a new row is denied until the next rebuild.</source>
        <translation>关闭后，新数据在下次重建前都会被判定为不存在。</translation>
    </message>
    <message>
        <source>Rebuild every</source>
        <translation>重建间隔</translation>
    </message>
    <message>
        <source>A rebuild drops deleted rows and picks up new ones.</source>
        <translation>重建会去掉已删除的数据，并补上新增的数据。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>The app</source>
        <translation>应用内</translation>
    </message>
    <message>
        <source>Redis</source>
        <translation>Redis</translation>
    </message>
    <message>
        <source>Stored in</source>
        <translation>存放位置</translation>
    </message>
    <message>
        <source>In Redis, each check costs a round trip, and a filter that Redis loses passes everything until it is rebuilt.</source>
        <translation>放在 Redis 中，每次判断都多一次往返；过滤器一旦丢失，重建前会放行所有请求。</translation>
    </message>
    <message>
        <source>{0} of {1} bits set, {2} hashes. False positives: {3} expected, {4} observed.</source>
        <translation>共 {1} 位，已置位 {0}，{2} 个哈希函数。误判率：理论 {3}，实测 {4}。</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>布隆</translation>
    </message>
    <message>
        <source>A Bloom filter of all ids answers &quot;not found&quot; for those it lacks, before Redis is asked.</source>
        <translation>用布隆过滤器记录全部 ID，不在其中的直接返回“不存在”，不再访问 Redis。</translation>
    </message>
    <message>
        <source>Memory, and a few false positives. It must learn every new row, and cannot forget a deleted one.</source>
        <translation>占用内存，有少量误判。每条新数据都必须同步进去，已删除的却无法移除。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>It opens when this share of the calls finished in the window failed or were slow.</source>
        <translation>窗口内完成的调用中，失败或慢调用达到此比例即熔断。</translation>
    </message>
    <message>
        <source>Slow call</source>
        <translation>慢调用</translation>
    </message>
    <message>
        <source>A call that takes longer counts as bad.</source>
        <translation>耗时超过此值的调用计为异常。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>统计窗口</translation>
    </message>
    <message>
        <source>How far back it looks.</source>
        <translation>统计最近多长时间内的调用。</translation>
    </message>
    <message>
        <source>Fewest calls</source>
        <translation>最少调用数</translation>
    </message>
    <message>
        <source>With fewer calls in the window it stays closed.</source>
        <translation>窗口内调用数少于此值时不会熔断。</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>熔断时长</translation>
    </message>
    <message>
        <source>How long it refuses every call before it probes.</source>
        <translation>在此期间拒绝所有调用，之后开始探测。</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探测次数</translation>
    </message>
    <message>
        <source>Trial calls, judged together by the same threshold.</source>
        <translation>试探性调用的次数，按同一阈值整体判定。</translation>
    </message>
    <message>
        <source>Closed on every instance.</source>
        <translation>所有实例均未熔断。</translation>
    </message>
    <message>
        <source>Instances open: {0}; probing: {1}.</source>
        <translation>熔断中的实例：{0}；探测中：{1}。</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>熔断</translation>
    </message>
    <message>
        <source>Each instance stops calling a database that is slow or failing, and probes it after a pause.</source>
        <translation>数据库变慢或出错时，各实例停止调用，隔一段时间再探测。</translation>
    </message>
    <message>
        <source>While it is open every miss is refused, even those the database could serve. Each time it closes, the flood returns.</source>
        <translation>熔断期间未命中的请求一律被拒，哪怕数据库处理得了。每次熔断解除，洪峰又会涌来。</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>许可数</translation>
    </message>
    <message>
        <source>Queries that may be under way at once.</source>
        <translation>可同时进行的查询数。</translation>
    </message>
    <message>
        <source>per instance</source>
        <translation>个/实例</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>An attempt that gets no permit in this time is rejected.</source>
        <translation>在此时间内拿不到许可的请求会被拒绝。</translation>
    </message>
    <message>
        <source>Permits in use: {0}; waiting: {1}.</source>
        <translation>已用许可：{0}；等待中：{1}。</translation>
    </message>
    <message>
        <source>Bulkhead</source>
        <translation>信号量隔离</translation>
    </message>
    <message>
        <source>A semaphore around the database, so that slow queries cannot take every worker.</source>
        <translation>用信号量限制数据库访问，避免慢查询占满工作线程。</translation>
    </message>
    <message>
        <source>Misses beyond the limit are refused. Too few permits leave the database idle.</source>
        <translation>超出限额的未命中请求会被拒绝。许可太少又会让数据库闲置。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Queries let through, for all instances together.</source>
        <translation>所有实例合计放行的查询数。</translation>
    </message>
    <message>
        <source>70% of the database&apos;s capacity</source>
        <translation>数据库容量的 70%</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>次/秒</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>突发</translation>
    </message>
    <message>
        <source>Unused tokens are saved for this long. They reach the database all at once.</source>
        <translation>未用完的令牌最多积攒这么久，对应的查询会一下子打到数据库。</translation>
    </message>
    <message>
        <source>Query limit</source>
        <translation>查询限流</translation>
    </message>
    <message>
        <source>A token bucket in front of the database keeps it at a safe load.</source>
        <translation>在数据库前加一个令牌桶，把负载控制在安全水位。</translation>
    </message>
    <message>
        <source>Misses beyond the rate are refused. It counts queries, not their time, so a database that slows down still drowns.</source>
        <translation>超出速率的未命中请求会被拒绝。只计次数不计耗时，数据库变慢时照样会被压垮。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The time from the commit to the second delete. It must outlast the slowest load.</source>
        <translation>从提交到第二次删除的间隔，必须长于最慢的一次加载。</translation>
    </message>
    <message>
        <source>Double delete</source>
        <translation>延迟双删</translation>
    </message>
    <message>
        <source>A write deletes the entry again a little later, in case a slow load has put the old row back.</source>
        <translation>写入后稍等片刻再删一次缓存，以防慢加载把旧值写回。</translation>
    </message>
    <message>
        <source>Up to twice the misses for each write. Reads are stale until the second delete, and a slower load still wins.</source>
        <translation>每次写入造成的未命中最多翻倍。第二次删除前会读到旧值，更慢的加载仍会留下旧值。</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>Larger refreshes earlier. A read refreshes with probability exp(-life left / (beta × load time)).</source>
        <translation>越大刷新越早。每次读取触发刷新的概率为 exp(-剩余时间 / (beta × 加载耗时))。</translation>
    </message>
    <message>
        <source>Early refresh</source>
        <translation>提前刷新</translation>
    </message>
    <message>
        <source>XFetch: the nearer an entry is to expiry, the likelier a reader reloads it, with no lock.</source>
        <translation>XFetch：缓存越接近过期，读请求越可能重新加载它，无需加锁。</translation>
    </message>
    <message>
        <source>The chosen reader waits for the load, and several may be chosen. Keys that are rarely read get no help.</source>
        <translation>被选中的请求要等待加载，且可能同时选中多个。对冷门 key 无效。</translation>
    </message>
    <message>
        <source>Promotes after</source>
        <translation>切换耗时</translation>
    </message>
    <message>
        <source>The time from the master&apos;s death until the replica serves. A shorter outage ends without a failover.</source>
        <translation>从主节点宕机到从节点接管的时间。宕机短于此值则不发生故障转移。</translation>
    </message>
    <message>
        <source>Clients follow</source>
        <translation>客户端跟随</translation>
    </message>
    <message>
        <source>Without this the app stays with the dead master, which returns as a read-only replica, until the app restarts.</source>
        <translation>关闭后，应用在重启前会一直连着旧主节点，而它恢复后只是只读的从节点。</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>When the master dies, Sentinel promotes a replica that has the data.</source>
        <translation>主节点宕机时，哨兵把持有数据的从节点提升为主节点。</translation>
    </message>
    <message>
        <source>The database is on its own until the promotion, and deletes sent meanwhile are lost. It must be in place before the outage.</source>
        <translation>切换完成前数据库只能硬扛，其间发出的删除会丢失。必须在宕机前启用。</translation>
    </message>
    <message>
        <source>A default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>The last known value</source>
        <translation>最近一次的值</translation>
    </message>
    <message>
        <source>Answer with</source>
        <translation>兜底内容</translation>
    </message>
    <message>
        <source>An instance has a last known value only for rows that it has served since this was switched on.</source>
        <translation>只有开启此项后返回过的数据，实例才留有最近一次的值。</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Turns a refusal or an error from the database side into a degraded answer.</source>
        <translation>访问数据库被拒绝或出错时，改为返回兜底数据。</translation>
    </message>
    <message>
        <source>The answer is a stand-in, not the row. Alone it does little, as overload is mostly slowness: it needs a breaker, a bulkhead or a limit.</source>
        <translation>返回的是兜底数据，不是真实数据。过载多表现为变慢，单用效果有限，需配合熔断、信号量隔离或限流。</translation>
    </message>
    <message>
        <source>Fill token</source>
        <translation>回填令牌</translation>
    </message>
    <message>
        <source>A miss takes a token, and a write voids it. A fill without a valid token is refused, so an old row cannot come back.</source>
        <translation>未命中时领取令牌，写入则使其作废。没有有效令牌就不能回填，旧值也就回不来。</translation>
    </message>
    <message>
        <source>One more round trip and one more key for each miss. A row written more often than it can be loaded is never cached.</source>
        <translation>每次未命中多一次往返、多一个 key。写入比加载还快的数据永远进不了缓存。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rows kept. The least recently used one makes room.</source>
        <translation>保留的数据条数。满了就淘汰最久未使用的一条。</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>How long a copy lives, and so how stale it can get.</source>
        <translation>副本的存活时间，也决定了数据最多能旧多久。</translation>
    </message>
    <message>
        <source>a quarter of the Redis TTL</source>
        <translation>Redis TTL 的四分之一</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>随机范围</translation>
    </message>
    <message>
        <source>Each copy lives longer by a random part of this share of the TTL.</source>
        <translation>每个副本的存活时间随机延长，最多延长 TTL 的这一比例。</translation>
    </message>
    <message>
        <source>Local cache</source>
        <translation>多级缓存</translation>
    </message>
    <message>
        <source>Each instance keeps its most used rows in memory, and serves them even while Redis is gone. It starts empty.</source>
        <translation>各实例把最常用的数据存在本地内存，Redis 宕机时也能返回。初始为空。</translation>
    </message>
    <message>
        <source>Memory in every instance, and stale copies: a write clears only its own instance&apos;s.</source>
        <translation>每个实例都要占用内存，副本还可能是旧的：写入只清除本实例的副本。</translation>
    </message>
    <message>
        <source>Refreshers</source>
        <translation>刷新任务数</translation>
    </message>
    <message>
        <source>Background tasks. While all are busy, a read of an expired entry starts none.</source>
        <translation>后台任务的数量。全部忙碌时，读到过期缓存也不会触发刷新。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>加锁</translation>
    </message>
    <message>
        <source>A refresh takes a 10 s lock and checks again. Without it, every free refresher reloads the same key.</source>
        <translation>刷新前先加 10 秒的锁并再次检查。不加锁，所有空闲任务都会去加载同一个 key。</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>查库加载</translation>
    </message>
    <message>
        <source>Answer &quot;not found&quot;</source>
        <translation>返回“不存在”</translation>
    </message>
    <message>
        <source>If the key is absent</source>
        <translation>key 缺失时</translation>
    </message>
    <message>
        <source>Answering &quot;not found&quot; is right only while every row has been preheated and stays in Redis.</source>
        <translation>只有全部数据都已预热且一直留在 Redis 中，返回“不存在”才是正确的。</translation>
    </message>
    <message>
        <source>Logical expiry</source>
        <translation>逻辑过期</translation>
    </message>
    <message>
        <source>Entries carry their deadline instead of a TTL. Past it, readers get the old value while one background task refreshes it.</source>
        <translation>不设 TTL，把过期时间存在值里。过期后先返回旧值，由一个后台任务刷新。</translation>
    </message>
    <message>
        <source>Readers get old values, and Redis never frees the memory. It affects only later writes, and does nothing for a key that is absent.</source>
        <translation>会读到旧值，Redis 也永远不会释放内存。只影响之后的写入，对缺失的 key 无效。</translation>
    </message>
    <message>
        <source>Logical expiry affects only later writes: keys already in Redis still expire for real.</source>
        <translation>逻辑过期只影响之后的写入：Redis 中已有的 key 仍会真正过期。</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>租期</translation>
    </message>
    <message>
        <source>The lock&apos;s TTL. Shorter than the rebuild, it lets a second holder in; long, it makes a dead holder costly.</source>
        <translation>锁的 TTL。短于重建耗时，会出现第二个持锁者；太长，持锁者崩溃的代价就很大。</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>重试间隔</translation>
    </message>
    <message>
        <source>How long a loser sleeps before it reads again.</source>
        <translation>没抢到锁的请求休眠多久再读缓存。</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>抢锁次数</translation>
    </message>
    <message>
        <source>An attempt that has lost this often is rejected.</source>
        <translation>抢锁失败达到此次数的请求会被拒绝。</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>双重检查</translation>
    </message>
    <message>
        <source>Owner check</source>
        <translation>校验持有者</translation>
    </message>
    <message>
        <source>Unlock only one&apos;s own lock. Without it, a slow holder deletes its successor&apos;s.</source>
        <translation>只释放自己的锁。否则，慢的持锁者会误删下一个持锁者的锁。</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>看门狗</translation>
    </message>
    <message>
        <source>The holder renews its lease every third of it.</source>
        <translation>持锁者每过三分之一租期就续期一次。</translation>
    </message>
    <message>
        <source>One per key</source>
        <translation>每个 key 一把</translation>
    </message>
    <message>
        <source>One for all keys</source>
        <translation>所有 key 共用</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁粒度</translation>
    </message>
    <message>
        <source>One lock for all keys makes unrelated misses wait for each other.</source>
        <translation>所有 key 共用一把锁，会让互不相关的未命中请求互相等待。</translation>
    </message>
    <message>
        <source>Mutex</source>
        <translation>互斥锁</translation>
    </message>
    <message>
        <source>On a miss, one attempt takes a lock in Redis and loads the row. The others sleep, then read again.</source>
        <translation>未命中时，只有一个请求拿到 Redis 锁并加载数据，其余的休眠后再读缓存。</translation>
    </message>
    <message>
        <source>Users wait, and hold their workers while they do. Each miss takes three more round trips, and different keys never share a lock.</source>
        <translation>用户要等待，等待时还占着工作线程。每次未命中多三次往返，且不同 key 的锁互不相干。</translation>
    </message>
    <message>
        <source>Queue delay</source>
        <translation>队列延迟</translation>
    </message>
    <message>
        <source>The time from a write to the reload of its entry. Readers get the old row until then.</source>
        <translation>从写入到缓存重新加载的时间。在此之前读到的都是旧数据。</translation>
    </message>
    <message>
        <source>Backstop</source>
        <translation>兜底 TTL</translation>
    </message>
    <message>
        <source>A far TTL, in case a refresh is lost.</source>
        <translation>一个很长的 TTL，以防刷新丢失。</translation>
    </message>
    <message>
        <source>Never expire</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>Entries get no useful TTL. Instead each write refreshes its entry through a queue.</source>
        <translation>缓存实际上不会过期，改由每次写入通过队列刷新。</translation>
    </message>
    <message>
        <source>Stale reads after every write, a query for each refresh, and memory that is never freed. An outage or a flush still empties it.</source>
        <translation>每次写入后都会读到旧值，每次刷新都要查库，内存也永不释放。宕机或清空仍会丢掉缓存。</translation>
    </message>
    <message>
        <source>This affects only later writes: keys already in Redis keep their TTL.</source>
        <translation>只影响之后的写入：Redis 中已有的 key 保持原 TTL。</translation>
    </message>
    <message>
        <source>Marker TTL</source>
        <translation>空值 TTL</translation>
    </message>
    <message>
        <source>How long a marker lives. It always expires physically, and gets no jitter.</source>
        <translation>空值的存活时间。始终物理过期，也不加随机值。</translation>
    </message>
    <message>
        <source>Clear on create</source>
        <translation>新增时清除</translation>
    </message>
    <message>
        <source>Without this, a new row is denied until its marker expires.</source>
        <translation>关闭后，新数据在空值过期前都会被判定为不存在。</translation>
    </message>
    <message>
        <source>Null cache</source>
        <translation>缓存空值</translation>
    </message>
    <message>
        <source>Caches a marker for a missing row, so that asking again is a hit.</source>
        <translation>为不存在的数据缓存一个空值，再次查询即可命中。</translation>
    </message>
    <message>
        <source>It helps only when ids repeat. Fresh ids fill Redis with markers.</source>
        <translation>只对重复的 ID 有效。不断变化的 ID 会让空值塞满 Redis。</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>加载耗时</translation>
    </message>
    <message>
        <source>After the outage, Redis refuses commands for this long while it reads its data back.</source>
        <translation>宕机恢复后，Redis 需要这么久来加载数据，其间拒绝命令。</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持久化</translation>
    </message>
    <message>
        <source>Redis returns from an outage with its data.</source>
        <translation>Redis 宕机恢复后数据仍在。</translation>
    </message>
    <message>
        <source>Loading lengthens the outage, the downtime uses up TTLs, and rows changed meanwhile come back stale. It must be in place before the outage.</source>
        <translation>加载会拉长宕机时间，停机期间 TTL 照样流逝，其间修改过的数据恢复后是旧值。必须在宕机前启用。</translation>
    </message>
    <message>
        <source>Each client</source>
        <translation>每个客户端</translation>
    </message>
    <message>
        <source>The whole service</source>
        <translation>整个服务</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限流维度</translation>
    </message>
    <message>
        <source>Real users are many clients who each send little, so a limit per client never stops them.</source>
        <translation>真实用户数量多、每人请求少，按客户端限流不会拦到他们。</translation>
    </message>
    <message>
        <source>Requests let in. Up to one second&apos;s worth can be saved up.</source>
        <translation>放行的请求数。最多可积攒一秒的额度。</translation>
    </message>
    <message>
        <source>20 per client; for the service 1.2 × the request rate, at least 100</source>
        <translation>按客户端为 20；按服务为请求速率 × 1.2，至少 100</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>限流</translation>
    </message>
    <message>
        <source>A token bucket at the door, for each client or for the whole service.</source>
        <translation>在入口设置令牌桶，按客户端或按整个服务限流。</translation>
    </message>
    <message>
        <source>Many slow attackers slip under a limit per client. A limit on the service refuses real users as readily as attackers.</source>
        <translation>大量低频攻击者能绕过按客户端的限流。按服务限流则不分敌我，真实用户同样被拒。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>从库数</translation>
    </message>
    <message>
        <source>Each has as many connections as the primary. Reads take turns among them all.</source>
        <translation>每个从库的连接数与主库相同。读请求在所有库之间轮询。</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>主从延迟</translation>
    </message>
    <message>
        <source>A replica sees each change this much later.</source>
        <translation>每次修改要过这么久才同步到从库。</translation>
    </message>
    <message>
        <source>Read replica</source>
        <translation>只读从库</translation>
    </message>
    <message>
        <source>Copies of the database add read capacity.</source>
        <translation>增加数据库从库，提升读容量。</translation>
    </message>
    <message>
        <source>A miss just after a write may load the old row from a replica, and cache it for a whole TTL.</source>
        <translation>写入后紧接着发生未命中，可能读到从库的旧值，并缓存整整一个 TTL。</translation>
    </message>
    <message>
        <source>Hot from</source>
        <translation>热点阈值</translation>
    </message>
    <message>
        <source>A key is hot if Redis answered reads of it at this rate since the last check.</source>
        <translation>自上次检查以来，某个 key 在 Redis 中的读取命中达到此速率，即视为热点。</translation>
    </message>
    <message>
        <source>Check every</source>
        <translation>检查间隔</translation>
    </message>
    <message>
        <source>How often it looks for hot keys.</source>
        <translation>每隔多久探测一次热点 key。</translation>
    </message>
    <message>
        <source>Renew ahead</source>
        <translation>续期提前量</translation>
    </message>
    <message>
        <source>A hot key with less life than this is reloaded. It must exceed the time between checks plus the rebuild.</source>
        <translation>热点 key 的剩余时间低于此值就重新加载。必须大于检查间隔与重建耗时之和。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>key</translation>
    </message>
    <message>
        <source>Renew these keys, and look for no others.</source>
        <translation>只为这些 key 续期，不再探测其他热点。</translation>
    </message>
    <message>
        <source>those found to be hot</source>
        <translation>探测到的热点</translation>
    </message>
    <message>
        <source>Keys kept warm: {0}.</source>
        <translation>持续续期的 key：{0}。</translation>
    </message>
    <message>
        <source>Refresh ahead</source>
        <translation>热点续期</translation>
    </message>
    <message>
        <source>A background job finds the hot keys, and reloads them before they expire.</source>
        <translation>后台任务探测热点 key，并在过期前重新加载。</translation>
    </message>
    <message>
        <source>Queries that nobody asked for. A key that turns hot just before it expires is found too late.</source>
        <translation>会产生额外的查询。临近过期才变热的 key 来不及发现。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Retries allowed, as a share of requests. Up to a second&apos;s worth, and at least ten, can be saved up.</source>
        <translation>允许的重试数占请求数的比例。最多可积攒一秒的额度，该上限不低于 10 次。</translation>
    </message>
    <message>
        <source>First backoff</source>
        <translation>首次退避</translation>
    </message>
    <message>
        <source>A retry waits a random part of this, on top of the traffic&apos;s own backoff. It doubles for each retry, up to 64 times.</source>
        <translation>在流量自身的退避之外，每次重试再随机等待，最长为此值。此值逐次翻倍，最多到 64 倍。</translation>
    </message>
    <message>
        <source>Retries left: {0}.</source>
        <translation>剩余重试次数：{0}。</translation>
    </message>
    <message>
        <source>Retry budget</source>
        <translation>重试预算</translation>
    </message>
    <message>
        <source>Clients retry only within a shared budget, with exponential backoff and jitter.</source>
        <translation>客户端只在共享的预算内重试，并采用带随机抖动的指数退避。</translation>
    </message>
    <message>
        <source>Requests that one more try would have saved fail once the budget is spent.</source>
        <translation>预算用完后，本来再试一次就能成功的请求也会失败。</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Masters that share the 16,384 slots evenly.</source>
        <translation>主节点的数量，它们均分 16,384 个槽位。</translation>
    </message>
    <message>
        <source>Require full coverage</source>
        <translation>要求槽位全覆盖</translation>
    </message>
    <message>
        <source>Redis&apos;s own default: while any slot is down, every key is refused.</source>
        <translation>Redis 的默认行为：只要有槽位不可用，就拒绝访问所有 key。</translation>
    </message>
    <message>
        <source>Redis Cluster spreads the keys over several masters, and an outage hits only one.</source>
        <translation>Redis Cluster 把 key 分散到多个主节点，宕机只影响其中一个。</translation>
    </message>
    <message>
        <source>One shard&apos;s traffic may still be more than the database can take. It must be in place before the outage.</source>
        <translation>单个分片的流量仍可能压垮数据库。必须在宕机前启用。</translation>
    </message>
    <message>
        <source>When busier than</source>
        <translation>使用率阈值</translation>
    </message>
    <message>
        <source>It sheds while the share of connection time in use over the last 100 ms is above this.</source>
        <translation>最近 100 ms 的连接使用率高于此值时，舍弃非核心请求。</translation>
    </message>
    <message>
        <source>Shed optional</source>
        <translation>舍弃非核心</translation>
    </message>
    <message>
        <source>While the database is busy, optional reads that miss get a degraded answer and no query.</source>
        <translation>数据库繁忙时，未命中的非核心读请求直接降级，不再查库。</translation>
    </message>
    <message>
        <source>Pages lose their extras. It can save no more than the share of reads that is optional.</source>
        <translation>页面会缺少附加内容。最多只能省下非核心读请求那部分负载。</translation>
    </message>
    <message>
        <source>An attempt that has waited this long for another&apos;s load is rejected.</source>
        <translation>等待其他请求加载达到此时长的请求会被拒绝。</translation>
    </message>
    <message>
        <source>Singleflight</source>
        <translation>请求合并</translation>
    </message>
    <message>
        <source>One load per key in each instance. The others wait, and share its value or its error.</source>
        <translation>每个实例内，同一个 key 只加载一次。其余请求等待，并共享其结果或错误。</translation>
    </message>
    <message>
        <source>Waiters hold their workers, and every instance still sends its own query.</source>
        <translation>等待的请求占着工作线程，且每个实例仍要各查一次。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>随机范围</translation>
    </message>
    <message>
        <source>Each entry lives longer by a random part of this share of the TTL.</source>
        <translation>每条缓存的存活时间随机延长，最多延长 TTL 的这一比例。</translation>
    </message>
    <message>
        <source>TTL jitter</source>
        <translation>随机过期时间</translation>
    </message>
    <message>
        <source>Adds a random extra to each TTL, so that keys written together do not expire together.</source>
        <translation>给每个 TTL 加上随机值，让同时写入的 key 不会同时过期。</translation>
    </message>
    <message>
        <source>Entries get older. It affects only later writes, and does nothing for one hot key or an outage.</source>
        <translation>缓存的数据会更旧。只影响之后的写入，对单个热点 key 和宕机无效。</translation>
    </message>
    <message>
        <source>Jitter affects only later writes: keys already in Redis keep their TTL.</source>
        <translation>随机过期时间只影响之后的写入：Redis 中已有的 key 保持原 TTL。</translation>
    </message>
    <message>
        <source>Largest id</source>
        <translation>最大 ID</translation>
    </message>
    <message>
        <source>Ids above this, or below 1, are refused.</source>
        <translation>大于此值或小于 1 的 ID 会被拒绝。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>参数校验</translation>
    </message>
    <message>
        <source>Rejects malformed and out-of-range ids at the door.</source>
        <translation>在入口拒绝格式非法或超出范围的 ID。</translation>
    </message>
    <message>
        <source>A well-formed id that does not exist passes. A limit set too low refuses real rows.</source>
        <translation>合法但不存在的 ID 仍能通过。上限设得太低会误拦真实数据。</translation>
    </message>
    <message>
        <source>How many of the most popular rows to load. Those already in Redis are skipped.</source>
        <translation>加载多少条最热门的数据。Redis 中已有的会跳过。</translation>
    </message>
    <message>
        <source>How fast it goes through them.</source>
        <translation>预热的速度。</translation>
    </message>
    <message>
        <source>half the database&apos;s capacity</source>
        <translation>数据库容量的一半</translation>
    </message>
    <message>
        <source>{0} of {1} keys done.</source>
        <translation>已预热 {0}/{1} 个 key。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>缓存预热</translation>
    </message>
    <message>
        <source>Preloads the most popular keys at the start, and whenever Redis comes back empty.</source>
        <translation>在启动时，以及每次 Redis 空着恢复时，预先加载最热门的 key。</translation>
    </message>
    <message>
        <source>Its queries compete with users&apos;, so it helps most before they come. Keys loaded together expire together.</source>
        <translation>预热会与用户争抢数据库，最好赶在用户到来之前。同时加载的 key 也会同时过期。</translation>
    </message>
    <message>
        <source>App restart</source>
        <translation>应用重启</translation>
    </message>
    <message>
        <source>Every instance loses what it holds in memory, such as its local cache. Requests in flight finish.</source>
        <translation>所有实例丢失内存中的内容，如本地缓存。处理中的请求照常完成。</translation>
    </message>
    <message>
        <source>Lock holder dies</source>
        <translation>持锁者崩溃</translation>
    </message>
    <message>
        <source>The next attempt to win a lock never fills or unlocks: the price of a long lease.</source>
        <translation>下一个拿到锁的请求既不回填也不解锁：这就是长租期的代价。</translation>
    </message>
    <message>
        <source>Share of rows</source>
        <translation>数据比例</translation>
    </message>
    <message>
        <source>How much of the table the batch job stored.</source>
        <translation>批处理任务写入缓存的数据占全表的比例。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>A batch job stored many rows at once, through each panel&apos;s own write policy. They expire together after the lead, unless the panel spreads them.</source>
        <translation>批处理任务按各面板自己的写入策略，一次性缓存了大量数据。除非面板打散过期时间，否则倒计时结束时它们会同时过期。</translation>
    </message>
    <message>
        <source>batch loaded</source>
        <translation>已批量写入</translation>
    </message>
    <message>
        <source>Refuses connections</source>
        <translation>拒绝连接</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>卡死</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>故障方式</translation>
    </message>
    <message>
        <source>A refusal comes back in one round trip. A hang costs each attempt the whole cache timeout.</source>
        <translation>拒绝连接时，一次往返就会报错；卡死时，每次请求都要等满缓存超时。</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Which shard dies, counted from 0 and wrapping around. A panel without shards loses all of Redis.</source>
        <translation>宕机的分片，从 0 起编号，超出则取模。未分片的面板会失去整个 Redis。</translation>
    </message>
    <message>
        <source>Redis outage</source>
        <translation>宕机</translation>
    </message>
    <message>
        <source>Redis dies, and returns empty unless it persists.</source>
        <translation>Redis 宕机；若未开启持久化，恢复后数据全无。</translation>
    </message>
    <message>
        <source>Redis flush</source>
        <translation>Redis 清空</translation>
    </message>
    <message>
        <source>Redis loses every key at once.</source>
        <translation>Redis 瞬间丢失所有 key。</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>How long it goes on.</source>
        <translation>事件持续多久。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>The time left until the expiry. It gives defenses that act early their chance.</source>
        <translation>距离过期还有多久，好让提前行动的防御有机会生效。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>key</translation>
    </message>
    <message>
        <source>The row&apos;s id. Row 1 is the most popular; an id past the last row is a missing one.</source>
        <translation>数据的 ID。1 号最热门；超过最后一行的 ID 即为不存在的数据。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>The time added to each entry&apos;s life.</source>
        <translation>每条缓存增加的存活时间。</translation>
    </message>
    <message>
        <source>Extend TTLs</source>
        <translation>延长 TTL</translation>
    </message>
    <message>
        <source>First aid: every entry lives longer. Keys that would expire together still do, but later.</source>
        <translation>应急手段：延长所有缓存的存活时间。原本同时过期的 key 仍会同时过期，只是晚一些。</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建耗时</translation>
    </message>
    <message>
        <source>While the crowd lasts, the query for its key takes exactly this long.</source>
        <translation>热点流量持续期间，查询该 key 的耗时固定为此值。</translation>
    </message>
    <message>
        <source>Further requests from real users, all for the one key.</source>
        <translation>真实用户的额外请求，全部访问这一个 key。</translation>
    </message>
    <message>
        <source>as any other query</source>
        <translation>与其他查询相同</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>热点流量</translation>
    </message>
    <message>
        <source>More real users arrive, all for one key.</source>
        <translation>更多真实用户涌入，全部访问同一个 key。</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>击穿</translation>
    </message>
    <message>
        <source>A crowd reads one key, which expires after the lead, whatever the jitter, and is slow to rebuild. Local copies of it end then too.</source>
        <translation>大量用户读取同一个 key。无论是否加了随机值，它都会在倒计时结束时过期，且重建很慢。其本地副本也同时失效。</translation>
    </message>
    <message>
        <source>crowd arrives</source>
        <translation>热点流量涌入</translation>
    </message>
    <message>
        <source>Requests from all attackers together.</source>
        <translation>所有攻击者合计的请求数。</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Random ids are well-formed and never the same twice. Repeated ones come from a pool. Invalid ones are negative.</source>
        <translation>随机 ID 格式合法且从不重复；重复 ID 取自 ID 池；非法 ID 为负数。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>ID 池</translation>
    </message>
    <message>
        <source>How many different ids there are, when they are repeated.</source>
        <translation>使用重复 ID 时，共有多少个不同的 ID。</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>攻击者数</translation>
    </message>
    <message>
        <source>How many clients share the attack. Many slow ones slip under a limit per client.</source>
        <translation>参与攻击的客户端数量。大量低频客户端能绕过按客户端的限流。</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>Attackers ask for rows that do not exist, so the cache has nothing to answer with. They do not retry.</source>
        <translation>攻击者请求不存在的数据，缓存无从命中。攻击者不会重试。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Queries that start meanwhile take this many times as long.</source>
        <translation>其间开始的查询，耗时乘以此倍数。</translation>
    </message>
    <message>
        <source>The everyday request rate is multiplied by this.</source>
        <translation>日常请求速率乘以此倍数。</translation>
    </message>
    <message>
        <source>Database slowdown</source>
        <translation>数据库变慢</translation>
    </message>
    <message>
        <source>Queries take longer, so the database can serve fewer.</source>
        <translation>查询耗时变长，数据库吞吐量随之下降。</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>流量突增</translation>
    </message>
    <message>
        <source>Real users arrive faster, for all keys.</source>
        <translation>真实用户的请求增多，遍及所有 key。</translation>
    </message>
    <message>
        <source>Update a row</source>
        <translation>更新数据</translation>
    </message>
    <message>
        <source>The row gets a new version at once, if it exists. The panel&apos;s write path then treats the cache.</source>
        <translation>若该数据存在，立即更新为新版本，再按面板的写入策略处理缓存。</translation>
    </message>
    <message>
        <source>Create a row</source>
        <translation>新增数据</translation>
    </message>
    <message>
        <source>The row comes into being, unless it exists. Only a Bloom filter and a null cache hear of it.</source>
        <translation>若该数据不存在则创建。只会通知布隆过滤器和空值缓存。</translation>
    </message>
    <message>
        <source>Delete a row</source>
        <translation>删除数据</translation>
    </message>
    <message>
        <source>The row is gone at once. The panel&apos;s write path then treats the cache.</source>
        <translation>立即删除该数据，再按面板的写入策略处理缓存。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Changes settings in mid-run. Requests in flight finish under their old settings, and entries keep their TTL until they are rewritten.</source>
        <translation>在运行中修改设置。处理中的请求仍按旧设置完成，缓存在重写前保持原 TTL。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Reads that arrived, from users and attackers. Retries are not counted.</source>
        <translation>来自用户和攻击者的读请求，不含重试。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Requests that got the current row, or a true &quot;not found&quot;.</source>
        <translation>得到最新数据，或如实得到“不存在”的请求。</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>Requests that got an older version than the row had when they arrived.</source>
        <translation>得到的版本比请求到达时的数据更旧的请求。</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Requests told &quot;not found&quot; about a row that existed from their arrival to their answer.</source>
        <translation>从到达到响应期间数据一直存在，却被告知“不存在”的请求。</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Requests that got a stand-in instead of the row.</source>
        <translation>得到兜底数据而非真实数据的请求。</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Requests that a defense refused, attackers&apos; included.</source>
        <translation>被防御措施拒绝的请求，含攻击者的请求。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Requests whose last attempt ended in a timeout or an error.</source>
        <translation>最后一次尝试以超时或报错告终的请求。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Requests still in flight at the end of the run.</source>
        <translation>运行结束时仍在处理中的请求。</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Among real users&apos; finished requests, the share that is correct or stale.</source>
        <translation>真实用户已完成的请求中，结果为正确或旧值的比例。</translation>
    </message>
    <message>
        <source>Answered rate</source>
        <translation>响应率</translation>
    </message>
    <message>
        <source>Among real users&apos; finished requests, the share that is correct, stale or degraded.</source>
        <translation>真实用户已完成的请求中，结果为正确、旧值或降级的比例。</translation>
    </message>
    <message>
        <source>Served past expiry</source>
        <translation>过期后返回</translation>
    </message>
    <message>
        <source>Answers served from an entry past its logical expiry.</source>
        <translation>用已逻辑过期的缓存作出的响应。</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>缓存命中</translation>
    </message>
    <message>
        <source>Attempts answered by the local cache or by their first Redis GET, null markers included.</source>
        <translation>命中本地缓存，或首次 Redis GET 即命中的尝试次数，含命中空值。</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>缓存未命中</translation>
    </message>
    <message>
        <source>Attempts whose first Redis GET gave no answer. Reading again under a lock does not count.</source>
        <translation>首次 Redis GET 没有结果的尝试次数。加锁时的再次读取不计入。</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hits as a share of hits and misses.</source>
        <translation>命中数占命中与未命中之和的比例。</translation>
    </message>
    <message>
        <source>Database queries</source>
        <translation>数据库查询</translation>
    </message>
    <message>
        <source>Reads, counted when they are sent, so demand can exceed capacity.</source>
        <translation>读操作数，按发出时计，因此可能超过容量。</translation>
    </message>
    <message>
        <source>Database writes</source>
        <translation>数据库写入</translation>
    </message>
    <message>
        <source>Writes, counted when they are sent.</source>
        <translation>写操作数，按发出时计。</translation>
    </message>
    <message>
        <source>Database busy</source>
        <translation>数据库使用率</translation>
    </message>
    <message>
        <source>The share of connection time in use.</source>
        <translation>连接被占用的时间比例。</translation>
    </message>
    <message>
        <source>Longest query queue</source>
        <translation>查询排队峰值</translation>
    </message>
    <message>
        <source>The most queries that waited for a connection at once.</source>
        <translation>同时等待连接的最大查询数。</translation>
    </message>
    <message>
        <source>Most workers busy</source>
        <translation>线程使用率峰值</translation>
    </message>
    <message>
        <source>The largest share of all workers in use at once.</source>
        <translation>同时被占用的工作线程的最高比例。</translation>
    </message>
    <message>
        <source>Mean latency</source>
        <translation>平均延迟</translation>
    </message>
    <message>
        <source>For real users, from arrival to outcome, failures and retries included.</source>
        <translation>真实用户的请求从到达到结束的耗时，含失败和重试。</translation>
    </message>
    <message>
        <source>Median latency</source>
        <translation>延迟中位数</translation>
    </message>
    <message>
        <source>Half of real users&apos; requests finished within this time.</source>
        <translation>真实用户的请求有一半在此时间内完成。</translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation>p99 延迟</translation>
    </message>
    <message>
        <source>99% of real users&apos; requests finished within this time.</source>
        <translation>真实用户的请求有 99% 在此时间内完成。</translation>
    </message>
    <message>
        <source>Longest latency</source>
        <translation>最大延迟</translation>
    </message>
    <message>
        <source>The slowest of real users&apos; requests.</source>
        <translation>真实用户最慢的一个请求的耗时。</translation>
    </message>
    <message>
        <source>Keys in Redis</source>
        <translation>Redis key 数</translation>
    </message>
    <message>
        <source>Keys held at the end of the interval, as DBSIZE counts them: locks too, and dead keys not yet removed.</source>
        <translation>统计周期结束时的 key 数，口径同 DBSIZE：含锁，以及已过期但尚未删除的 key。</translation>
    </message>
    <message>
        <source>Expired keys</source>
        <translation>过期 key 数</translation>
    </message>
    <message>
        <source>Keys removed because their TTL had run out.</source>
        <translation>因 TTL 到期而删除的 key。</translation>
    </message>
    <message>
        <source>Evicted keys</source>
        <translation>淘汰 key 数</translation>
    </message>
    <message>
        <source>Keys removed to make room.</source>
        <translation>为腾出空间而删除的 key。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Attempts after a request&apos;s first.</source>
        <translation>请求在首次之后的尝试次数。</translation>
    </message>
    <message>
        <source>Longest backlog</source>
        <translation>积压峰值</translation>
    </message>
    <message>
        <source>The most attempts that waited for a worker at once.</source>
        <translation>同时等待工作线程的最大请求数。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Attempts and writes that found the backlog full.</source>
        <translation>因积压队列已满而丢弃的读写请求。</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>已过滤</translation>
    </message>
    <message>
        <source>Attempts that a Bloom filter answered with &quot;not found&quot;.</source>
        <translation>被布隆过滤器判定为“不存在”的尝试次数。</translation>
    </message>
    <message>
        <source>Local hits</source>
        <translation>本地命中</translation>
    </message>
    <message>
        <source>The cache hits that came from a local cache.</source>
        <translation>缓存命中里来自本地缓存的部分。</translation>
    </message>
    <message>
        <source>Cache errors</source>
        <translation>缓存错误</translation>
    </message>
    <message>
        <source>Redis commands that were refused or timed out.</source>
        <translation>被拒绝或超时的 Redis 命令。</translation>
    </message>
    <message>
        <source>Waits for a load</source>
        <translation>等待加载</translation>
    </message>
    <message>
        <source>Attempts that waited for another attempt&apos;s load, under a lock or singleflight.</source>
        <translation>因加锁或请求合并而等待其他请求加载的尝试次数。</translation>
    </message>
    <message>
        <source>Empty queries</source>
        <translation>空查询</translation>
    </message>
    <message>
        <source>Queries that found no row, counted when they run.</source>
        <translation>查不到数据的查询，按执行时计。</translation>
    </message>
    <message>
        <source>Repeated queries</source>
        <translation>重复查询</translation>
    </message>
    <message>
        <source>Queries sent while another for the same row was waiting or running.</source>
        <translation>同一条数据已有查询在排队或执行时，又发出的查询。</translation>
    </message>
    <message>
        <source>Breakers open</source>
        <translation>熔断实例数</translation>
    </message>
    <message>
        <source>Instances whose breaker is open or probing at the end of the interval.</source>
        <translation>统计周期结束时处于熔断或探测状态的实例数。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行数</translation>
    </message>
    <message>
        <source>Rows 1 to this number exist in SQLite at the start.</source>
        <translation>开始时 SQLite 中存有 ID 从 1 到此值的数据。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>What the database holds.</source>
        <translation>数据库中的内容。</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>Real users arrive at random at this rate, however slow the service is.</source>
        <translation>无论服务多慢，真实用户都按此速率随机到达。</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>The Zipf exponent of popularity. Key 1 is the most popular; 0 makes all keys equal.</source>
        <translation>热度分布的 Zipf 指数。key 1 最热；取 0 则所有 key 热度相同。</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写比例</translation>
    </message>
    <message>
        <source>The share of arrivals that update their row instead of reading it.</source>
        <translation>到达的请求中，更新数据而非读取数据的比例。</translation>
    </message>
    <message>
        <source>Missing rows</source>
        <translation>不存在比例</translation>
    </message>
    <message>
        <source>The share of reads for rows that do not exist, spread evenly over as many ids as there are rows.</source>
        <translation>读取不存在数据的请求比例，均匀分布在与数据行数同样多的 ID 上。</translation>
    </message>
    <message>
        <source>Optional reads</source>
        <translation>非核心比例</translation>
    </message>
    <message>
        <source>The share of reads that the page can do without, such as recommendations.</source>
        <translation>页面可有可无的读请求（如推荐内容）所占的比例。</translation>
    </message>
    <message>
        <source>Client timeout</source>
        <translation>客户端超时</translation>
    </message>
    <message>
        <source>The client gives up on an attempt after this long. The server&apos;s work goes on.</source>
        <translation>超过此时间，客户端放弃本次尝试，服务端仍会继续处理。</translation>
    </message>
    <message>
        <source>Further attempts after a timeout or an error. A refusal is not retried.</source>
        <translation>超时或报错后再尝试的次数。被拒绝的请求不重试。</translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation>退避时间</translation>
    </message>
    <message>
        <source>The pause before each retry.</source>
        <translation>每次重试前的等待时间。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>The real users.</source>
        <translation>真实用户的访问。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Copies of the service. Each attempt goes to a random one.</source>
        <translation>服务的实例数量。每次尝试随机发往其中一个。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>An attempt holds a worker while it runs, waits and sleeps included.</source>
        <translation>请求在处理期间一直占用一个工作线程，等待和休眠时也不例外。</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>积压队列</translation>
    </message>
    <message>
        <source>Attempts that may wait for a worker. Any more are dropped, and their clients time out.</source>
        <translation>可排队等待工作线程的请求数。超出的会被丢弃，客户端随后超时。</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The service under attack.</source>
        <translation>遭受攻击的服务。</translation>
    </message>
    <message>
        <source>How long an entry lives. A change affects only entries written after it.</source>
        <translation>缓存的存活时间。修改只影响之后写入的缓存。</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返耗时</translation>
    </message>
    <message>
        <source>What every Redis command takes.</source>
        <translation>每条 Redis 命令的耗时。</translation>
    </message>
    <message>
        <source>Cache timeout</source>
        <translation>缓存超时</translation>
    </message>
    <message>
        <source>After this long, or any other cache error, the attempt counts a miss and goes on without Redis.</source>
        <translation>超过此时间或遇到其他缓存错误时，计为未命中，并绕过 Redis 继续处理。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳态</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>全量</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Steady: as after a long run. Cold: empty. Full: every row written at time 0.</source>
        <translation>稳态：如同已运行很久。冷启动：缓存为空。全量：所有数据都在 0 时刻写入。</translation>
    </message>
    <message>
        <source>Most keys</source>
        <translation>key 上限</translation>
    </message>
    <message>
        <source>How many keys Redis can hold, markers and locks included. 0 is unlimited.</source>
        <translation>Redis 最多容纳的 key 数，含空值和锁。0 表示不限。</translation>
    </message>
    <message>
        <source>Any key, LRU</source>
        <translation>所有 key，LRU</translation>
    </message>
    <message>
        <source>Keys with a TTL, LRU</source>
        <translation>带 TTL 的 key，LRU</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不淘汰</translation>
    </message>
    <message>
        <source>Evict</source>
        <translation>淘汰策略</translation>
    </message>
    <message>
        <source>What a full Redis removes. With nothing to remove it refuses writes, locks included.</source>
        <translation>Redis 满了之后淘汰哪些 key。无可淘汰时拒绝写入，加锁也不例外。</translation>
    </message>
    <message>
        <source>Delete the entry</source>
        <translation>删除缓存</translation>
    </message>
    <message>
        <source>Update the entry</source>
        <translation>更新缓存</translation>
    </message>
    <message>
        <source>Do nothing</source>
        <translation>不处理</translation>
    </message>
    <message>
        <source>After a write</source>
        <translation>写库之后</translation>
    </message>
    <message>
        <source>What an update or a delete does to Redis, and to its own instance&apos;s local cache, once it has committed.</source>
        <translation>更新或删除提交后，如何处理 Redis 和本实例的本地缓存。</translation>
    </message>
    <message>
        <source>The shared cache.</source>
        <translation>各实例共享的缓存。</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>Queries that can run at once. One queue feeds them, in order of arrival.</source>
        <translation>可同时执行的查询数。所有查询排成一队，先到先执行。</translation>
    </message>
    <message>
        <source>Query time</source>
        <translation>查询耗时</translation>
    </message>
    <message>
        <source>The mean time for which a query holds its connection. Capacity is connections divided by this.</source>
        <translation>每次查询占用连接的平均时间。容量等于连接数除以此值。</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数分布</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>固定值</translation>
    </message>
    <message>
        <source>Lognormal</source>
        <translation>对数正态</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>How query times vary around their mean. The lognormal has a sigma of 1.</source>
        <translation>查询耗时围绕均值如何分布。对数正态分布的 sigma 为 1。</translation>
    </message>
    <message>
        <source>Query timeout</source>
        <translation>查询超时</translation>
    </message>
    <message>
        <source>The app stops waiting after this long and caches nothing. The database still runs the query.</source>
        <translation>超过此时间，应用不再等待，也不写缓存，但数据库仍会执行该查询。</translation>
    </message>
    <message>
        <source>Queue limit</source>
        <translation>排队上限</translation>
    </message>
    <message>
        <source>Queries that may wait for a connection. Any more fail at once.</source>
        <translation>可排队等待连接的查询数。超出的立即失败。</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>The connection pool in front of SQLite.</source>
        <translation>SQLite 前面的连接池。</translation>
    </message>
    <message>
        <source>Low hit rate</source>
        <translation>命中率警告线</translation>
    </message>
    <message>
        <source>Warn when the hit rate is under this.</source>
        <translation>命中率低于此值时告警。</translation>
    </message>
    <message>
        <source>Critical hit rate</source>
        <translation>命中率严重线</translation>
    </message>
    <message>
        <source>A hit rate under this is critical.</source>
        <translation>命中率低于此值时为严重告警。</translation>
    </message>
    <message>
        <source>Database load</source>
        <translation>数据库负载</translation>
    </message>
    <message>
        <source>Warn when the database gets this many times its usual reads and writes.</source>
        <translation>数据库读写量达到平时的此倍数时告警。</translation>
    </message>
    <message>
        <source>times the baseline</source>
        <translation>倍于基线</translation>
    </message>
    <message>
        <source>It is critical when more than 1% of users wait longer than this.</source>
        <translation>超过 1% 的用户等待时间长于此值时为严重告警。</translation>
    </message>
    <message>
        <source>Warn when keys expire this many times as fast as usual.</source>
        <translation>key 的过期速率达到平时的此倍数时告警。</translation>
    </message>
    <message>
        <source>Pool nearly full</source>
        <translation>连接池将满</translation>
    </message>
    <message>
        <source>Warn when more than this share of connection time is in use.</source>
        <translation>连接使用率超过此值时告警。</translation>
    </message>
    <message>
        <source>Holding time</source>
        <translation>触发时长</translation>
    </message>
    <message>
        <source>An alert fires once its condition has held for this long.</source>
        <translation>条件持续满足这么久后触发告警。</translation>
    </message>
    <message>
        <source>Clearing time</source>
        <translation>恢复时长</translation>
    </message>
    <message>
        <source>An alert ends once its condition has been gone for this long.</source>
        <translation>条件消失这么久后解除告警。</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>When alerts fire. Each is judged over the last second.</source>
        <translation>告警的触发条件，均按最近一秒的数据判定。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请删除此项。</translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation>是否想写 {0}？</translation>
    </message>
    <message>
        <source>The nearest is {0}; the choices are {1}.</source>
        <translation>最接近的是 {0}；可选值有 {1}。</translation>
    </message>
    <message>
        <source>This is not valid TOML: {0}.</source>
        <translation>不是有效的 TOML：{0}。</translation>
    </message>
    <message>
        <source>Cannot set {0}.</source>
        <translation>无法设置 {0}。</translation>
    </message>
    <message>
        <source>Write a key and a value, such as traffic.rate=8000 or panel.1.mutex=true.</source>
        <translation>请写出键和值，如 traffic.rate=8000 或 panel.1.mutex=true。</translation>
    </message>
    <message>
        <source>{0} needs {1}.</source>
        <translation>{0} 缺少 {1}。</translation>
    </message>
    <message>
        <source>Add a line {0} = ...</source>
        <translation>请添加一行 {0} = ...</translation>
    </message>
    <message>
        <source>{0} cannot differ between panels.</source>
        <translation>{0} 在各面板中必须相同。</translation>
    </message>
    <message>
        <source>Give it at the top of the file, or in a set event without a panel.</source>
        <translation>请写在文件顶部，或写在不指定 panel 的 set 事件中。</translation>
    </message>
    <message>
        <source>{0}.{1} cannot change in mid-run.</source>
        <translation>{0}.{1} 不能在运行中修改。</translation>
    </message>
    <message>
        <source>Give it at the top of the file.</source>
        <translation>请写在文件顶部。</translation>
    </message>
    <message>
        <source>This file was written by a newer Cachestorm.</source>
        <translation>此文件由更新版本的 Cachestorm 生成。</translation>
    </message>
    <message>
        <source>Update the program to open it.</source>
        <translation>请升级程序后再打开。</translation>
    </message>
    <message>
        <source>Two panels are named {0}.</source>
        <translation>有两个面板都叫 {0}。</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>There is no panel {0}.</source>
        <translation>面板 {0} 不存在。</translation>
    </message>
    <message>
        <source>{0} is {1}, after the run ends at {2}.</source>
        <translation>{0} 为 {1}，晚于运行结束时间 {2}。</translation>
    </message>
    <message>
        <source>Make it earlier, or the duration longer.</source>
        <translation>请将其提前，或加长 duration。</translation>
    </message>
    <message>
        <source>Unknown kind of event {0}.</source>
        <translation>未知的事件类型 {0}。</translation>
    </message>
    <message>
        <source>Metrics are counted in intervals of 100 ms.</source>
        <translation>指标以 100 ms 为周期统计。</translation>
    </message>
    <message>
        <source>Use a multiple of that, such as &quot;{0}&quot;.</source>
        <translation>请使用它的整数倍，如 &quot;{0}&quot;。</translation>
    </message>
    <message>
        <source>{0} is counted from the start of the run.</source>
        <translation>{0} 只能从运行开始时算起。</translation>
    </message>
    <message>
        <source>Unknown metric {0}.</source>
        <translation>未知的指标 {0}。</translation>
    </message>
    <message>
        <source>This expectation&apos;s window is empty.</source>
        <translation>此断言的时间窗口为空。</translation>
    </message>
    <message>
        <source>Make from earlier than to.</source>
        <translation>请让 from 早于 to。</translation>
    </message>
    <message>
        <source>This expectation has no bound.</source>
        <translation>此断言没有上下限。</translation>
    </message>
    <message>
        <source>Add min, max or both.</source>
        <translation>请至少添加 min、max 中的一个。</translation>
    </message>
    <message>
        <source>min is greater than max.</source>
        <translation>min 大于 max。</translation>
    </message>
    <message>
        <source>Swap them.</source>
        <translation>请将两者对调。</translation>
    </message>
    <message>
        <source>This line is too long.</source>
        <translation>此行过长。</translation>
    </message>
    <message>
        <source>The limit is {0} bytes.</source>
        <translation>上限为 {0} 字节。</translation>
    </message>
    <message>
        <source>This line has too many dots.</source>
        <translation>此行的点号过多。</translation>
    </message>
    <message>
        <source>The limit is {0}.</source>
        <translation>上限为 {0}。</translation>
    </message>
    <message>
        <source>The panels have {0} rows together, and the limit is {1}.</source>
        <translation>各面板合计 {0} 行数据，上限为 {1}。</translation>
    </message>
    <message>
        <source>Use fewer rows or fewer panels.</source>
        <translation>请减少数据行数或面板数。</translation>
    </message>
    <message>
        <source>Users and events together reach {0} requests a second, and the limit is {1}.</source>
        <translation>用户与事件合计每秒 {0} 个请求，上限为 {1}。</translation>
    </message>
    <message>
        <source>Lower the rates.</source>
        <translation>请降低速率。</translation>
    </message>
    <message>
        <source>Up to {0} requests could be waiting at once, and the limit is {1}.</source>
        <translation>最多可能有 {0} 个请求同时等待，上限为 {1}。</translation>
    </message>
    <message>
        <source>Lower the rate, the client timeout or the retries.</source>
        <translation>请调低速率、客户端超时或重试次数。</translation>
    </message>
    <message>
        <source>This run is the work of {0} billion requests, and the limit is {1} billion.</source>
        <translation>本次运行的计算量相当于 {0} × 10 亿个请求，上限为 {1} × 10 亿。</translation>
    </message>
    <message>
        <source>Shorten the duration, or lower the rate.</source>
        <translation>请缩短 duration，或降低速率。</translation>
    </message>
    <message>
        <source>{0} needs a single value.</source>
        <translation>{0} 只接受单个值。</translation>
    </message>
    <message>
        <source>Write a number, true or false, or text in quotes.</source>
        <translation>请填写数字、true、false 或带引号的文本。</translation>
    </message>
    <message>
        <source>{0} cannot be {1}.</source>
        <translation>{0} 不能为 {1}。</translation>
    </message>
    <message>
        <source>Write one line of 1 to {0} bytes.</source>
        <translation>请填写一行 1 到 {0} 字节的文本。</translation>
    </message>
    <message>
        <source>{0} is a list.</source>
        <translation>{0} 是列表。</translation>
    </message>
    <message>
        <source>Start each one with [[{0}]], in double brackets.</source>
        <translation>每一项请以 [[{0}]] 开头，注意是双层方括号。</translation>
    </message>
    <message>
        <source>There are too many of [[{0}]].</source>
        <translation>[[{0}]] 数量过多。</translation>
    </message>
    <message>
        <source>{0} needs a table of keys.</source>
        <translation>{0} 应为键值表。</translation>
    </message>
    <message>
        <source>Write it as [{0}] or as {0} = {{ key = value }}.</source>
        <translation>请写成 [{0}] 或 {0} = {{ key = value }}。</translation>
    </message>
    <message>
        <source>Unknown key {0}.</source>
        <translation>未知的配置项 {0}。</translation>
    </message>
    <message>
        <source>{0} is given twice, in different spellings.</source>
        <translation>{0} 以不同写法出现了两次。</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>Choose a value from {0} to {1}.</source>
        <translation>请填写 {0} 到 {1} 之间的值。</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>请填写 true 或 false。</translation>
    </message>
    <message>
        <source>Write a share, such as 0.2 or &quot;20%&quot;.</source>
        <translation>请填写比例，如 0.2 或 &quot;20%&quot;。</translation>
    </message>
    <message>
        <source>Write a plain number, such as 5000 or 0.8.</source>
        <translation>请填写纯数字，如 5000 或 0.8。</translation>
    </message>
    <message>
        <source>A share is a fraction up to {0}; for a percentage, write &quot;{1}%&quot;.</source>
        <translation>比例应为不超过 {0} 的小数；百分比请写成 &quot;{1}%&quot;。</translation>
    </message>
    <message>
        <source>A duration needs a unit: write &quot;{0}s&quot; or &quot;{0}ms&quot;.</source>
        <translation>时长需要单位：请写成 &quot;{0}s&quot; 或 &quot;{0}ms&quot;。</translation>
    </message>
    <message>
        <source>Write one number and a unit: &quot;500ms&quot;, &quot;1.5s&quot;, &quot;2m&quot; or &quot;1h&quot;.</source>
        <translation>请填写一个数字加单位：&quot;500ms&quot;、&quot;1.5s&quot;、&quot;2m&quot; 或 &quot;1h&quot;。</translation>
    </message>
    <message>
        <source>{0} in {1} s ({2})</source>
        <translation>{1} 秒后{0}（{2}）</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>{0} waiting</source>
        <translation>{0} 排队</translation>
    </message>
    <message>
        <source>{0} stale</source>
        <translation>{0} 旧值</translation>
    </message>
    <message>
        <source>{0} degraded</source>
        <translation>{0} 降级</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Queries and writes sent each second, and how many wait for a connection. Under overload, blocked workers hold the rate down to capacity: the queue shows the trouble.</source>
        <translation>每秒发出的查询和写入数，以及等待连接的数量。过载时工作线程被阻塞，速率会被压到容量附近，问题要从排队数看。</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>The share of cache lookups that got an answer. Attackers&apos; lookups count too.</source>
        <translation>缓存查找命中的比例，攻击者的请求也计入。</translation>
    </message>
    <message>
        <source>Latency, p99</source>
        <translation>p99 延迟</translation>
    </message>
    <message>
        <source>What real users waited, over the trailing second, timeouts included. The scale is logarithmic.</source>
        <translation>最近一秒内真实用户的等待时间，含超时。纵轴为对数刻度。</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Users served</source>
        <translation>用户响应率</translation>
    </message>
    <message>
        <source>Among real users&apos; finished requests, the share that got an answer: correct, stale or degraded.</source>
        <translation>真实用户已完成的请求中，得到响应（正确、旧值或降级）的比例。</translation>
    </message>
    <message>
        <source>Correct answers</source>
        <translation>正确响应</translation>
    </message>
    <message>
        <source>How real users&apos; requests ended, stacked. The plain band is the correct answers.</source>
        <translation>真实用户请求结果的堆叠图。纯色部分为正确响应。</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Query queue</source>
        <translation>查询队列</translation>
    </message>
    <message>
        <source>Queries waiting for a connection, and attempts in the backlog waiting for a worker.</source>
        <translation>等待连接的查询，以及积压队列中等待工作线程的请求。</translation>
    </message>
    <message>
        <source>backlog</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>{0} in backlog</source>
        <translation>{0} 积压</translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation>线程使用率</translation>
    </message>
    <message>
        <source>The share of workers in use. At 100%, even cache hits must wait.</source>
        <translation>被占用的工作线程比例。达到 100% 时，能命中缓存的请求也得等。</translation>
    </message>
    <message>
        <source>Entries, null markers and locks. A dead key counts until Redis removes it.</source>
        <translation>含缓存数据、空值和锁。已过期的 key 在被 Redis 删除前仍计入。</translation>
    </message>
    <message>
        <source>Expiries</source>
        <translation>过期数</translation>
    </message>
    <message>
        <source>Keys removed each second because their TTL ran out, and keys evicted to make room.</source>
        <translation>每秒因 TTL 到期而删除的 key，以及为腾出空间而淘汰的 key。</translation>
    </message>
    <message>
        <source>evicted</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>{0} evicted</source>
        <translation>{0} 淘汰</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed always gives the same run.</source>
        <translation>种子相同，运行结果就完全相同。</translation>
    </message>
    <message>
        <source>{0}/s</source>
        <translation>{0}/s</translation>
    </message>
    <message>
        <source>{0} days</source>
        <translation>{0} 天</translation>
    </message>
    <message>
        <source>{0} h</source>
        <translation>{0} h</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} min</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} s</translation>
    </message>
    <message>
        <source>Stale data</source>
        <translation>数据不一致</translation>
    </message>
    <message>
        <source>A scenario can have at most {0} panels.</source>
        <translation>一个场景最多有 {0} 个面板。</translation>
    </message>
    <message>
        <source>A scenario can have at most {0} events.</source>
        <translation>一个场景最多有 {0} 个事件。</translation>
    </message>
    <message>
        <source>A scenario can have at most {0} expectations.</source>
        <translation>一个场景最多有 {0} 条断言。</translation>
    </message>
    <message>
        <source>Another panel is named {0}.</source>
        <translation>已有名为 {0} 的面板。</translation>
    </message>
    <message>
        <source>Hit rate low</source>
        <translation>命中率偏低</translation>
    </message>
    <message>
        <source>Hit rate critical</source>
        <translation>命中率严重偏低</translation>
    </message>
    <message>
        <source>Database load high</source>
        <translation>数据库负载过高</translation>
    </message>
    <message>
        <source>p99 latency high</source>
        <translation>p99 延迟过高</translation>
    </message>
    <message>
        <source>Burst of expired keys</source>
        <translation>key 集中过期</translation>
    </message>
    <message>
        <source>Connection pool nearly full</source>
        <translation>连接池将满</translation>
    </message>
    <message>
        <source>Breaker open</source>
        <translation>已熔断</translation>
    </message>
    <message>
        <source>Most users are served quickly, but a few waited up to {0} ms.</source>
        <translation>多数用户很快得到响应，但少数用户最长等了 {0} ms。</translation>
    </message>
    <message>
        <source>{0} readers waited for a load under way instead of querying the database.</source>
        <translation>{0} 个读请求等待了正在进行的加载，没有再去查库。</translation>
    </message>
    <message>
        <source>{0}% of reads get an expired value at once, while a refresh runs.</source>
        <translation>刷新期间，{0}% 的读请求直接拿到已过期的值。</translation>
    </message>
    <message>
        <source>{0} keys expire each second, and the database keeps up: it is {1}% busy.</source>
        <translation>每秒有 {0} 个 key 过期，数据库扛得住：使用率 {1}%。</translation>
    </message>
    <message>
        <source>Queries time out before they can refill the cache, so {0}% of reads still miss.</source>
        <translation>查询来不及回填缓存就已超时，仍有 {0}% 的读请求未命中。</translation>
    </message>
    <message>
        <source>{0}% of reads meet an error in Redis, and need the database.</source>
        <translation>{0}% 的读请求访问 Redis 出错，需要查库。</translation>
    </message>
    <message>
        <source>Redis is down, so reads go to the database, where {0} queries are waiting.</source>
        <translation>Redis 宕机，读请求直接打到数据库，{0} 个查询在排队。</translation>
    </message>
    <message>
        <source>{0}% of queries find no row: each id is new, so no null marker covers it yet.</source>
        <translation>{0}% 的查询查不到数据：每个 ID 都是新的，还没有对应的空值。</translation>
    </message>
    <message>
        <source>{0}% of queries find no row: ids that do not exist go straight past the cache.</source>
        <translation>{0}% 的查询查不到数据：不存在的 ID 直接穿透了缓存。</translation>
    </message>
    <message>
        <source>A hot key is missing: {0}% of queries ask for a row that is already being read.</source>
        <translation>热点 key 失效：{0}% 的查询在重复读取正在加载的数据。</translation>
    </message>
    <message>
        <source>Queries hold their connections without finishing, and {0} more are waiting.</source>
        <translation>查询占着连接迟迟不结束，另有 {0} 个在排队。</translation>
    </message>
    <message>
        <source>Readers pile up behind a load under way, and {0}% of users are refused.</source>
        <translation>读请求因等待加载而堆积，{0}% 的用户被拒绝。</translation>
    </message>
    <message>
        <source>Readers waiting for a load under way hold the workers, so even cached reads wait.</source>
        <translation>等待加载的读请求占满了工作线程，连有缓存的请求也得等。</translation>
    </message>
    <message>
        <source>Readers pile up behind a load under way, though the database is only {0}% busy.</source>
        <translation>读请求因等待加载而堆积，数据库使用率却只有 {0}%。</translation>
    </message>
    <message>
        <source>The after-effects last: {0} queries are still waiting for the database.</source>
        <translation>余波未平：仍有 {0} 个查询在排队等数据库。</translation>
    </message>
    <message>
        <source>Cache emptied</source>
        <translation>缓存被清空</translation>
    </message>
    <message>
        <source>Slow database</source>
        <translation>数据库变慢</translation>
    </message>
    <message>
        <source>Redis errors</source>
        <translation>Redis 报错</translation>
    </message>
    <message>
        <source>Waiting for a load</source>
        <translation>等待加载</translation>
    </message>
    <message>
        <source>Cold cache</source>
        <translation>缓存冷启动</translation>
    </message>
    <message>
        <source>Retry storm</source>
        <translation>重试风暴</translation>
    </message>
    <message>
        <source>Cache too small</source>
        <translation>缓存容量不足</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>Users turned away</source>
        <translation>用户被拒</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Rows wrongly denied</source>
        <translation>误判为不存在</translation>
    </message>
    <message>
        <source>Stale answers</source>
        <translation>返回旧值</translation>
    </message>
    <message>
        <source>{0} of {1} bits set, {2} hashes. False positives: {3} expected.</source>
        <translation>共 {1} 位，已置位 {0}，{2} 个哈希函数。误判率：理论 {3}。</translation>
    </message>
    <message>
        <source>Read the cache again while waiting for the lock, and after winning it. Without that, each waiter takes the lock in turn and repeats the query.</source>
        <translation>等锁期间和拿到锁之后都再读一次缓存。否则等待的请求会轮流拿锁，重复查询。</translation>
    </message>
    <message>
        <source>The list has no entry {0}.</source>
        <translation>列表中没有 {0} 这一项。</translation>
    </message>
    <message>
        <source>The limit is {0} MiB.</source>
        <translation>上限为 {0} MiB。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, give each key once, and put words, durations and percentages in straight quotes: ttl = &quot;60s&quot;.</source>
        <translation>请以 UTF-8 保存文件，每个键只写一次，文字、时长和百分比用英文直引号括起来：ttl = &quot;60s&quot;。</translation>
    </message>
    <message>
        <source>There is no file or built-in scenario {0}.</source>
        <translation>找不到名为 {0} 的文件或内置场景。</translation>
    </message>
    <message>
        <source>Cannot read the file: {0}.</source>
        <translation>无法读取文件：{0}。</translation>
    </message>
    <message>
        <source>Check its name and its permissions.</source>
        <translation>请检查文件名和权限。</translation>
    </message>
    <message>
        <source>Write a whole number, such as 1000.</source>
        <translation>请填写整数，如 1000。</translation>
    </message>
    <message>
        <source>Unknown value {0}.</source>
        <translation>未知的值 {0}。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>非法</translation>
    </message>
    <message>
        <source>The choices are {0}.</source>
        <translation>可选值：{0}。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Out of memory. Use fewer rows or panels.</source>
        <translation>内存不足。请减少行数或面板数。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>无法写入 {0}：{1}。</translation>
    </message>
    <message>
        <source>Try another folder.</source>
        <translation>请换一个文件夹。</translation>
    </message>
    <message>
        <source>Avalanche ahead: {0} of keys expire within the same 2 s, in {1} hours.</source>
        <translation>雪崩将至：{1} 小时后，{0} 的 key 会在同一个 2 秒内过期。</translation>
    </message>
    <message>
        <source>Avalanche ahead: {0} of keys expire within the same 2 s, in {1} minutes.</source>
        <translation>雪崩将至：{1} 分钟后，{0} 的 key 会在同一个 2 秒内过期。</translation>
    </message>
    <message>
        <source>Avalanche ahead: {0} of keys expire within the same 2 s, in {1} seconds.</source>
        <translation>雪崩将至：{1} 秒后，{0} 的 key 会在同一个 2 秒内过期。</translation>
    </message>
    <message>
        <source>{0} of keys have no TTL, and the eviction policy {1} removes them too when memory is full.</source>
        <translation>{0} 的 key 没有 TTL，而内存用满时，淘汰策略 {1} 也会删除它们。</translation>
    </message>
    <message>
        <source>{0} of keys have no TTL, and the eviction policy {1} will remove them too once maxmemory is set.</source>
        <translation>{0} 的 key 没有 TTL，一旦设置 maxmemory，淘汰策略 {1} 也会删除它们。</translation>
    </message>
    <message>
        <source>{0} of keys have no TTL, so under the eviction policy {1} they can fill the memory, and Redis then refuses writes.</source>
        <translation>{0} 的 key 没有 TTL，在淘汰策略 {1} 下它们可能占满内存，之后 Redis 会拒绝写入。</translation>
    </message>
    <message>
        <source>The run was stopped before it could bring Redis at {0} to its memory limit.</source>
        <translation>为避免 {0} 上的 Redis 达到内存上限，运行已停止。</translation>
    </message>
    <message>
        <source>Use a private Redis instead.</source>
        <translation>请改用私有 Redis。</translation>
    </message>
    <message>
        <source>Redis at {0} is a replica, a Sentinel or part of a cluster.</source>
        <translation>{0} 上的 Redis 是从节点、哨兵或集群节点。</translation>
    </message>
    <message>
        <source>Name a single master, or use a private Redis.</source>
        <translation>请指定单机主节点，或使用私有 Redis。</translation>
    </message>
    <message>
        <source>The run could take {0} MB of memory, and Redis at {1} has {2} MB to spare before it would evict or refuse its own keys.</source>
        <translation>本次运行可能占用 {0} MB 内存，而 {1} 上的 Redis 只有 {2} MB 余量，再多就会淘汰或拒绝它自己的 key。</translation>
    </message>
    <message>
        <source>Use fewer rows or panels, or a private Redis.</source>
        <translation>请减少行数或面板数，或使用私有 Redis。</translation>
    </message>
    <message>
        <source>Redis at {0} has stopped answering.</source>
        <translation>{0} 上的 Redis 不再响应。</translation>
    </message>
    <message>
        <source>Redis at {0} has restarted during the run.</source>
        <translation>{0} 上的 Redis 在运行期间重启了。</translation>
    </message>
    <message>
        <source>This machine cannot keep up: the run fell {0} seconds behind the clock.</source>
        <translation>本机跟不上：运行已落后时钟 {0} 秒。</translation>
    </message>
    <message>
        <source>Lower the rate, use fewer panels, or simulate it.</source>
        <translation>请降低请求速率、减少面板，或改用模拟模式。</translation>
    </message>
    <message>
        <source>Panel {0} uses {1}, which needs a Redis of Cachestorm&apos;s own.</source>
        <translation>面板 {0} 使用了 {1}，这需要 Cachestorm 自己启动的 Redis。</translation>
    </message>
    <message>
        <source>Leave it out, or run on private servers.</source>
        <translation>请去掉它，或在私有服务器上运行。</translation>
    </message>
    <message>
        <source>Panel {0} has {1} shards.</source>
        <translation>面板 {0} 有 {1} 个分片。</translation>
    </message>
    <message>
        <source>A live cluster has 3 to {0}.</source>
        <translation>实机集群的分片数为 3 到 {0}。</translation>
    </message>
    <message>
        <source>Panel {0} changes its servers at {1}, which live mode cannot do in mid-run.</source>
        <translation>面板 {0} 在 {1} 更换服务器，而实机模式无法在运行中途这样做。</translation>
    </message>
    <message>
        <source>Set failover, shards and persistence from the start.</source>
        <translation>请从一开始就设好 failover、shards 和 persistence。</translation>
    </message>
    <message>
        <source>This machine could not keep up: the run fell up to {0} ms behind the clock, and its latencies include that. Lower the rate, or use fewer panels.</source>
        <translation>本机没能跟上：运行最多落后时钟 {0} ms，延迟数据中包含这部分。请降低请求速率或减少面板。</translation>
    </message>
    <message>
        <source>{0} is not on this machine, and the run would put load on it.</source>
        <translation>{0} 不在本机上，而运行会给它施加负载。</translation>
    </message>
    <message>
        <source>If you mean to, confirm it with --allow-remote.</source>
        <translation>如果确实要这样做，请用 --allow-remote 确认。</translation>
    </message>
    <message>
        <source>A live run can have at most {0} panels, with {1} rows together.</source>
        <translation>实机运行最多可有 {0} 个面板，合计 {1} 行。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: {0}.</source>
        <translation>无法创建临时文件夹：{0}。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that you can write to.</source>
        <translation>请把 TMPDIR 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Write it as redis://user:password@host:port/db or unix:///path.</source>
        <translation>请写成 redis://user:password@host:port/db 或 unix:///path。</translation>
    </message>
    <message>
        <source>The database in the Redis address is not a number.</source>
        <translation>Redis 地址中的数据库不是数字。</translation>
    </message>
    <message>
        <source>The Redis address has no host.</source>
        <translation>Redis 地址中没有主机。</translation>
    </message>
    <message>
        <source>The Redis address is malformed.</source>
        <translation>Redis 地址格式不正确。</translation>
    </message>
    <message>
        <source>The socket&apos;s path is too long.</source>
        <translation>套接字路径太长。</translation>
    </message>
    <message>
        <source>Cachestorm cannot connect to Redis over TLS.</source>
        <translation>Cachestorm 不支持通过 TLS 连接 Redis。</translation>
    </message>
    <message>
        <source>Use a tunnel, and give its local port.</source>
        <translation>请使用隧道，并填写它的本地端口。</translation>
    </message>
    <message>
        <source>The only option that a Redis address can have is ?db=N.</source>
        <translation>Redis 地址只能带 ?db=N 这一个选项。</translation>
    </message>
    <message>
        <source>Redis at {0} did not accept the user name or the password.</source>
        <translation>{0} 上的 Redis 不接受该用户名或密码。</translation>
    </message>
    <message>
        <source>Correct them, or leave them out if it needs none.</source>
        <translation>请更正；如果不需要，请去掉。</translation>
    </message>
    <message>
        <source>Redis at {0} needs a password.</source>
        <translation>{0} 上的 Redis 需要密码。</translation>
    </message>
    <message>
        <source>Give it in REDISCLI_AUTH, or in the address.</source>
        <translation>请在 REDISCLI_AUTH 或地址中提供。</translation>
    </message>
    <message>
        <source>Redis at {0} refused {1}: {2}</source>
        <translation>{0} 上的 Redis 拒绝了 {1}：{2}</translation>
    </message>
    <message>
        <source>Cannot connect to Redis at {0}: {1}.</source>
        <translation>无法连接 {0} 上的 Redis：{1}。</translation>
    </message>
    <message>
        <source>Check the address, and that the server is running.</source>
        <translation>请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>The server at {0} does not speak Redis&apos;s protocol.</source>
        <translation>{0} 上的服务器使用的不是 Redis 协议。</translation>
    </message>
    <message>
        <source>Live mode needs redis-server or valkey-server, and neither is installed.</source>
        <translation>实机模式需要 redis-server 或 valkey-server，但两者都未安装。</translation>
    </message>
    <message>
        <source>On Debian, run: sudo apt install redis-server</source>
        <translation>在 Debian 上请运行：sudo apt install redis-server</translation>
    </message>
    <message>
        <source>The temporary folder&apos;s path is too long for a socket.</source>
        <translation>临时文件夹的路径太长，无法用于套接字。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a shorter one.</source>
        <translation>请把 TMPDIR 设为更短的路径。</translation>
    </message>
    <message>
        <source>A private Redis has ended by itself, or was killed from outside.</source>
        <translation>一个私有 Redis 自行退出了，或被外部终止。</translation>
    </message>
    <message>
        <source>Its last words: {0}</source>
        <translation>它最后的日志：{0}</translation>
    </message>
    <message>
        <source>A private Redis was not ready after {0} seconds.</source>
        <translation>一个私有 Redis 在 {0} 秒后仍未就绪。</translation>
    </message>
    <message>
        <source>Redis {0} at {1} has {2} keys in database {3}.</source>
        <translation>{1} 上的 Redis {0} 在数据库 {3} 中有 {2} 个 key。</translation>
    </message>
    <message>
        <source>It uses {0} MB of {2} MB, with the eviction policy {1}.</source>
        <translation>已用 {0} MB，上限 {2} MB，淘汰策略为 {1}。</translation>
    </message>
    <message>
        <source>It uses {0} MB and has no limit, with the eviction policy {1}.</source>
        <translation>已用 {0} MB，没有上限，淘汰策略为 {1}。</translation>
    </message>
    <message>
        <source>All {0} keys that match were read, and {1} of them have no TTL.</source>
        <translation>已读取全部 {0} 个匹配的 key，其中 {1} 个没有 TTL。</translation>
    </message>
    <message>
        <source>A sample of {0} keys was read, and {1} of them have no TTL.</source>
        <translation>已抽样读取 {0} 个 key，其中 {1} 个没有 TTL。</translation>
    </message>
    <message>
        <source>{0} keys live longer than the histogram shows.</source>
        <translation>有 {0} 个 key 的剩余寿命超出直方图范围。</translation>
    </message>
    <message>
        <source>This is one node of a cluster.</source>
        <translation>这是集群中的一个节点。</translation>
    </message>
    <message>
        <source>Wait for a worker</source>
        <translation>等待工作线程</translation>
    </message>
    <message>
        <source>Dropped: the backlog is full</source>
        <translation>被丢弃：积压队列已满</translation>
    </message>
    <message>
        <source>Redis GET</source>
        <translation>Redis GET</translation>
    </message>
    <message>
        <source>Hit or miss?</source>
        <translation>命中了吗？</translation>
    </message>
    <message>
        <source>Try the lock</source>
        <translation>尝试加锁</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Queue for a connection</source>
        <translation>排队等连接</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Redis SET</source>
        <translation>Redis SET</translation>
    </message>
    <message>
        <source>The client retries</source>
        <translation>客户端重试</translation>
    </message>
    <message>
        <source>Failed commands</source>
        <translation>失败的命令</translation>
    </message>
    <message>
        <source>Query log</source>
        <translation>查询日志</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>0 rows</source>
        <translation>0 行</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>What happened, and why?</source>
        <translation>发生了什么？为什么？</translation>
    </message>
    <message>
        <source>The file is too large.</source>
        <translation>文件太大。</translation>
    </message>
    <message>
        <source>The query log is full of ids that return no row.</source>
        <translation>查询日志里全是查不到数据的 id。</translation>
    </message>
    <message>
        <source>The query log shows one slow query again and again, and that key is the hottest.</source>
        <translation>查询日志里同一个慢查询反复出现，而且这个 key 最热。</translation>
    </message>
    <message>
        <source>The TTL histogram had one tall bar, then many different rows were queried while Redis answered.</source>
        <translation>TTL 直方图里有一根高柱子，随后大量不同的行被查询，而 Redis 一直有响应。</translation>
    </message>
    <message>
        <source>Redis&apos;s commands fail, and the hit rate is zero.</source>
        <translation>Redis 命令失败，命中率为零。</translation>
    </message>
    <message>
        <source>Each query takes far longer than before, although no more of them are sent.</source>
        <translation>查询数量没有增加，但每个查询都比之前慢得多。</translation>
    </message>
    <message>
        <source>This expectation looks past the step&apos;s run_to.</source>
        <translation>这个预期超出了本步骤的 run_to。</translation>
    </message>
    <message>
        <source>Make it earlier, or run_to later.</source>
        <translation>请把它提前，或把 run_to 推后。</translation>
    </message>
    <message>
        <source>Two figures are named {0}.</source>
        <translation>有两个数值都叫 {0}。</translation>
    </message>
    <message>
        <source>No [[step.expect]] is named {0}.</source>
        <translation>没有名为 {0} 的 [[step.expect]]。</translation>
    </message>
    <message>
        <source>Add one with that name.</source>
        <translation>请添加一个同名的。</translation>
    </message>
    <message>
        <source>Progress is not being saved, as {0} cannot be used: {1}.</source>
        <translation>无法使用 {0}，学习进度不会保存：{1}。</translation>
    </message>
    <message>
        <source>Progress is not being saved, as {0} was written by a newer Cachestorm.</source>
        <translation>{0} 由更新版本的 Cachestorm 写入，学习进度不会保存。</translation>
    </message>
    <message>
        <source>Progress is not being saved, as {0} is damaged. Remove it to start afresh.</source>
        <translation>{0} 已损坏，学习进度不会保存。删除它即可重新开始。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>One line.</source>
        <translation>一行文字。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Shown when the scenario opens.</source>
        <translation>打开场景时显示。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation>运行持续多久。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>From the start of the run.</source>
        <translation>从运行开始算起。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>A multiple of 100 ms.</source>
        <translation>100 ms 的整数倍。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>A share is a fraction, such as 0.99.</source>
        <translation>比例写成小数，例如 0.99。</translation>
    </message>
    <message>
        <source>no bound</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>所有面板</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Open this run</source>
        <translation>打开这次运行</translation>
    </message>
    <message>
        <source>The breaking point</source>
        <translation>临界点</translation>
    </message>
    <message>
        <source>Finds the value at which each panel stops meeting the scenario&apos;s expectations.</source>
        <translation>找出每个面板从哪个值起不再满足场景的预期。</translation>
    </message>
    <message>
        <source>Suggest defenses</source>
        <translation>推荐防御</translation>
    </message>
    <message>
        <source>Finds the smallest sets of defenses with which each panel meets the scenario&apos;s expectations.</source>
        <translation>为每个面板找出满足场景预期的最小防御组合。</translation>
    </message>
    <message>
        <source>No defense is needed.</source>
        <translation>不需要任何防御。</translation>
    </message>
    <message>
        <source>No set of up to {0} defenses meets its expectations.</source>
        <translation>不超过 {0} 个防御的组合都无法满足预期。</translation>
    </message>
    <message>
        <source>No: none fired.</source>
        <translation>否：没有告警。</translation>
    </message>
    <message>
        <source>None fired, and none was needed.</source>
        <translation>没有告警，也不需要告警。</translation>
    </message>
    <message>
        <source>Yes: the first came {0} s after the first fault.</source>
        <translation>是：第一条告警在首个故障后 {0} 秒触发。</translation>
    </message>
    <message>
        <source>The first came only {0} s after the first fault.</source>
        <translation>第一条告警在首个故障后 {0} 秒才触发。</translation>
    </message>
    <message>
        <source>Yes: it was {0} busy in its worst second.</source>
        <translation>是：最忙的一秒繁忙度为 {0}。</translation>
    </message>
    <message>
        <source>No: it was {0} busy in its worst second.</source>
        <translation>否：最忙的一秒繁忙度为 {0}。</translation>
    </message>
    <message>
        <source>It was not needed.</source>
        <translation>不需要降级。</translation>
    </message>
    <message>
        <source>Yes: {0} users got a stand-in, and {1} got nothing.</source>
        <translation>是：{0} 个用户得到兜底数据，{1} 个没有应答。</translation>
    </message>
    <message>
        <source>In part: {0} users got a stand-in, and {1} got nothing.</source>
        <translation>部分接管：{0} 个用户得到兜底数据，{1} 个没有应答。</translation>
    </message>
    <message>
        <source>No: {1} users got nothing.</source>
        <translation>否：{1} 个用户没有应答。</translation>
    </message>
    <message>
        <source>{0} on real Redis, with seed {1}.</source>
        <translation>在真实 Redis 上运行 {0}，种子为 {1}。</translation>
    </message>
    <message>
        <source>{0}, simulated with seed {1}.</source>
        <translation>模拟运行 {0}，种子为 {1}。</translation>
    </message>
    <message>
        <source>Defenses at the start</source>
        <translation>初始防御</translation>
    </message>
    <message>
        <source>Did the database stay under 70% of its capacity?</source>
        <translation>数据库是否始终低于容量的 70%？</translation>
    </message>
    <message>
        <source>Did an alert fire within 5 s?</source>
        <translation>告警是否在 5 秒内触发？</translation>
    </message>
    <message>
        <source>Did the fallback take over?</source>
        <translation>降级是否接管？</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>A stand-in or a stale answer is better than an error for a product page, and worse for an order or a balance.</source>
        <translation>对商品页来说，兜底数据或过时数据比报错好；对订单和余额来说则更糟。</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Each point is 100 ms.</source>
        <translation>每个点代表 100 ms。</translation>
    </message>
    <message>
        <source>Database queries a second</source>
        <translation>每秒数据库查询数</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Alerts and diagnosis</source>
        <translation>告警与诊断</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Users are replayed from a trace, and do not slow down when the service does.</source>
        <translation>用户请求从流量记录回放，不会因服务变慢而放缓。</translation>
    </message>
    <message>
        <source>Users arrive at random, with Zipf popularity, and do not slow down when the service does.</source>
        <translation>用户随机到达，热度服从 Zipf 分布，不会因服务变慢而放缓。</translation>
    </message>
    <message>
        <source>A query&apos;s time comes from a model of the connection pool. The database queues, but never slows under load or crashes.</source>
        <translation>查询耗时来自连接池模型。数据库会排队，但不会因负载而变慢或崩溃。</translation>
    </message>
    <message>
        <source>Redis is real, and shares a machine or a network with the load.</source>
        <translation>Redis 是真实的，与负载共用一台机器或同一网络。</translation>
    </message>
    <message>
        <source>Every Redis command takes the same time, whatever the load or the value&apos;s size. Eviction is exact LRU, where Redis samples.</source>
        <translation>每条 Redis 命令耗时相同，与负载和值的大小无关。淘汰采用精确 LRU，而 Redis 是抽样的。</translation>
    </message>
    <message>
        <source>The app&apos;s own processor time, its memory and the network&apos;s bandwidth are not limits.</source>
        <translation>应用自身的 CPU、内存和网络带宽不构成瓶颈。</translation>
    </message>
    <message>
        <source>This is one seed. Sweep over several before you rely on a narrow margin.</source>
        <translation>这只是一个种子的结果。余量很小时，请先用多个种子扫描。</translation>
    </message>
    <message>
        <source>What the model assumes</source>
        <translation>模型的假设</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Save this as scenario.toml, beside its trace if it has one, and run: cachestorm run scenario.toml</source>
        <translation>把它保存为 scenario.toml（如有流量记录，放在同一文件夹），然后运行：cachestorm run scenario.toml</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>流量记录</translation>
    </message>
    <message>
        <source>A file of real traffic, relative to the scenario. It takes the place of the rows, rate, skew, writes and missing rows.</source>
        <translation>真实流量的文件，路径相对于场景文件。它会取代行数、请求速率、倾斜度、写入和不存在的行这几项设置。</translation>
    </message>
    <message>
        <source>generated users</source>
        <translation>自动生成用户</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Redis MONITOR</source>
        <translation>Redis MONITOR</translation>
    </message>
    <message>
        <source>Twitter&apos;s cache traces</source>
        <translation>Twitter 缓存记录</translation>
    </message>
    <message>
        <source>Trace format</source>
        <translation>记录格式</translation>
    </message>
    <message>
        <source>CSV has a header with time in seconds, key, and optionally op.</source>
        <translation>CSV 的表头包含 time（秒）、key，以及可选的 op。</translation>
    </message>
    <message>
        <source>Writes to the row</source>
        <translation>对数据的写入</translation>
    </message>
    <message>
        <source>Fills after a miss</source>
        <translation>未命中后的回填</translation>
    </message>
    <message>
        <source>Traced SETs are</source>
        <translation>记录中的 SET 是</translation>
    </message>
    <message>
        <source>A trace cannot tell. Fills are left out, as each panel makes its own.</source>
        <translation>从记录本身无法分辨。回填会被略去，因为每个面板会自己回填。</translation>
    </message>
    <message>
        <source>The series would have {0} rows, and the limit is {1}.</source>
        <translation>时间序列将有 {0} 行，上限是 {1}。</translation>
    </message>
    <message>
        <source>Shorten the duration, or ask for the totals only.</source>
        <translation>请缩短时长，或只输出总计。</translation>
    </message>
    <message>
        <source>Meets its expectations up to {0} = {1} ({2} to {3} over the seeds).</source>
        <translation>{0} 不超过 {1} 时满足预期（各种子为 {2} 到 {3}）。</translation>
    </message>
    <message>
        <source>Meets its expectations down to {0} = {1} ({2} to {3} over the seeds).</source>
        <translation>{0} 不低于 {1} 时满足预期（各种子为 {2} 到 {3}）。</translation>
    </message>
    <message>
        <source>Meets its expectations at every {0} that was tried, from {2} to {3}.</source>
        <translation>试过的所有 {0}（{2} 到 {3}）都满足预期。</translation>
    </message>
    <message>
        <source>Misses its expectations at every {0} that was tried, from {2} to {3}.</source>
        <translation>试过的所有 {0}（{2} 到 {3}）都不满足预期。</translation>
    </message>
    <message>
        <source>{0} has no quantity to start from.</source>
        <translation>{0} 没有可作为起点的数值。</translation>
    </message>
    <message>
        <source>Choose a number, share or duration that the scenario gives.</source>
        <translation>请选择场景中给出的数值、比例或时长。</translation>
    </message>
    <message>
        <source>The database can serve {0} queries a second. With no defense and no eviction, users would take about {1}% of that, and {2}% without Redis.</source>
        <translation>数据库每秒能处理 {0} 次查询。在没有防御和淘汰的情况下，用户流量约占其 {1}%；没有 Redis 时则为 {2}%。</translation>
    </message>
    <message>
        <source>The seed is too large to count on from.</source>
        <translation>种子太大，无法继续递增。</translation>
    </message>
    <message>
        <source>Use a smaller one.</source>
        <translation>请用小一些的。</translation>
    </message>
    <message>
        <source>The seed is not a key to vary.</source>
        <translation>种子不能作为扫描的键。</translation>
    </message>
    <message>
        <source>Ask for several seeds instead.</source>
        <translation>请改为指定种子的个数。</translation>
    </message>
    <message>
        <source>The trace takes the place of {0}.</source>
        <translation>流量记录取代了 {0}。</translation>
    </message>
    <message>
        <source>Vary the factor of a surge instead.</source>
        <translation>请改为扫描流量激增的倍数。</translation>
    </message>
    <message>
        <source>The scenario has no expectation to meet.</source>
        <translation>场景中没有要满足的预期。</translation>
    </message>
    <message>
        <source>Add an [[expect]], such as a success_rate of at least 99%.</source>
        <translation>请添加一个 [[expect]]，例如 success_rate 至少为 99%。</translation>
    </message>
    <message>
        <source>p99 {0}; of users&apos; answers, {1} stale, {2} degraded, {3} wrong, refused or failed.</source>
        <translation>p99 为 {0}；用户得到的应答中，{1} 过时，{2} 降级，{3} 错误、被拒绝或失败。</translation>
    </message>
    <message>
        <source>Cannot vary {0}.</source>
        <translation>无法扫描 {0}。</translation>
    </message>
    <message>
        <source>Write a key and its values, such as traffic.rate=2000,4000,8000.</source>
        <translation>请写出键和它的取值，例如 traffic.rate=2000,4000,8000。</translation>
    </message>
    <message>
        <source>{0} is varied twice.</source>
        <translation>{0} 被扫描了两次。</translation>
    </message>
    <message>
        <source>A sweep can have at most {0} points, and {1} runs.</source>
        <translation>一次扫描最多 {0} 个点、{1} 次运行。</translation>
    </message>
    <message>
        <source>Use fewer values or seeds.</source>
        <translation>请减少取值或种子。</translation>
    </message>
    <message>
        <source>A sweep cannot change the number of panels.</source>
        <translation>扫描不能改变面板的数量。</translation>
    </message>
    <message>
        <source>The trace is not a file that can be read.</source>
        <translation>流量记录不是可读取的文件。</translation>
    </message>
    <message>
        <source>The trace has too many different keys.</source>
        <translation>流量记录中不同的 key 太多。</translation>
    </message>
    <message>
        <source>The trace has no reads or writes.</source>
        <translation>流量记录中没有读写操作。</translation>
    </message>
    <message>
        <source>Check traffic.trace_format.</source>
        <translation>请检查 traffic.trace_format。</translation>
    </message>
    <message>
        <source>This is not plain text.</source>
        <translation>这不是纯文本。</translation>
    </message>
    <message>
        <source>Unpack the file, or save it as UTF-8.</source>
        <translation>请先解压，或保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Unknown operation {0}.</source>
        <translation>未知的操作 {0}。</translation>
    </message>
    <message>
        <source>Write a number of seconds, such as 12.5.</source>
        <translation>请写秒数，例如 12.5。</translation>
    </message>
    <message>
        <source>The trace is longer than a year.</source>
        <translation>流量记录超过了一年。</translation>
    </message>
    <message>
        <source>The time goes backwards.</source>
        <translation>时间倒退了。</translation>
    </message>
    <message>
        <source>Sort the file by time.</source>
        <translation>请按时间排序。</translation>
    </message>
    <message>
        <source>This is not a line of MONITOR&apos;s output.</source>
        <translation>这一行不是 MONITOR 的输出。</translation>
    </message>
    <message>
        <source>This line has no key.</source>
        <translation>这一行没有 key。</translation>
    </message>
    <message>
        <source>A line of a Twitter trace has seven fields.</source>
        <translation>Twitter 记录的每一行有七个字段。</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>引号没有闭合。</translation>
    </message>
    <message>
        <source>Two columns are named {0}.</source>
        <translation>有两列都叫 {0}。</translation>
    </message>
    <message>
        <source>The first line must name the columns time and key.</source>
        <translation>第一行必须包含列名 time 和 key。</translation>
    </message>
    <message>
        <source>Add that line, or set traffic.trace_format.</source>
        <translation>请加上这一行，或设置 traffic.trace_format。</translation>
    </message>
    <message>
        <source>This line has more fields than the header.</source>
        <translation>这一行的字段比表头多。</translation>
    </message>
    <message>
        <source>Put a key that holds the separator in quotes.</source>
        <translation>含有分隔符的 key 请加上引号。</translation>
    </message>
    <message>
        <source>The trace has changed since it was opened.</source>
        <translation>流量记录在打开之后被修改了。</translation>
    </message>
    <message>
        <source>Open the scenario again.</source>
        <translation>请重新打开场景。</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>正在读取流量记录…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The trace was not read.</source>
        <translation>未读取流量记录。</translation>
    </message>
    <message>
        <source>The three failures</source>
        <translation>三种故障对比</translation>
    </message>
    <message>
        <source>Where each defense wins, and what it costs</source>
        <translation>各项防御的收益与代价</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::AddressForm</name>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Announcer</name>
    <message>
        <source>The last panel has the same past. Change a switch in it, and press Space to see both futures.</source>
        <translation>最后一个面板有着相同的过去。改动它的一个开关，再按空格键，对比两种未来。</translation>
    </message>
    <message>
        <source>The run has stopped. %1</source>
        <translation>运行已停止。%1</translation>
    </message>
    <message>
        <source>Live: the same code runs on real Redis, in real time. The run starts again from zero, and cannot be paused or sped up.</source>
        <translation>实机模式：同一份代码在真实 Redis 上实时运行。运行会从零开始，不能暂停或加速。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>The live run has ended. Press Space to run it again.</source>
        <translation>实机运行已结束。按空格键再运行一次。</translation>
    </message>
    <message>
        <source>The scenario ends here. Press Space to go on, or R to start again.</source>
        <translation>场景到此结束。按空格键继续，或按 R 重新开始。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::BottomBar</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Replaying, %1%. Cancel</source>
        <translation>正在重放 %1%，取消</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::CallOutActivity</name>
    <message>
        <source>1. Name the failure</source>
        <translation>1. 判断故障类型</translation>
    </message>
    <message>
        <source>1. Name both failures</source>
        <translation>1. 判断两种故障的类型</translation>
    </message>
    <message>
        <source>2. Switch on your fix in the panel</source>
        <translation>2. 在面板里打开你的修复措施</translation>
    </message>
    <message>
        <source>Well done. You can go back to sleep.</source>
        <translation>干得好，可以回去睡觉了。</translation>
    </message>
    <message>
        <source>The service is back, but your diagnosis was off.</source>
        <translation>服务恢复了，但诊断不对。</translation>
    </message>
    <message>
        <source>The diagnosis was right, but the fix did not hold.</source>
        <translation>诊断正确，但修复没能奏效。</translation>
    </message>
    <message>
        <source>Users are still suffering.</source>
        <translation>用户仍在受影响。</translation>
    </message>
    <message>
        <source>The cause</source>
        <translation>故障原因</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It was not this.</source>
        <translation>不是这个。</translation>
    </message>
    <message>
        <source>The last 20 seconds</source>
        <translation>最后 20 秒</translation>
    </message>
    <message>
        <source>One fix that works: %1.</source>
        <translation>一种有效的修复：%1。</translation>
    </message>
    <message>
        <source>Try another fix</source>
        <translation>换个办法</translation>
    </message>
    <message>
        <source>New incident</source>
        <translation>新的故障</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>值班</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Something is about to go wrong, and nobody will tell you what. Each incident is new.</source>
        <translation>马上就要出事了，但没人会告诉你是什么。每次故障都不一样。</translation>
    </message>
    <message>
        <source>Easy: one fault</source>
        <translation>简单：一种故障</translation>
    </message>
    <message>
        <source>Hard: two faults</source>
        <translation>困难：两种故障</translation>
    </message>
    <message>
        <source>Expert: two faults, retries, and defenses that do not help</source>
        <translation>专家：两种故障，外加重试和不起作用的防御</translation>
    </message>
    <message>
        <source>You are paged, and time stands still. Drag the timeline to see the evidence at any earlier moment.</source>
        <translation>告警来了，时间已暂停。拖动时间轴，可以查看之前任意时刻的线索。</translation>
    </message>
    <message>
        <source>Your fix is in. Will it hold?</source>
        <translation>修复已生效。撑得住吗？</translation>
    </message>
    <message>
        <source>Apply, and run on</source>
        <translation>应用并继续运行</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳到结果</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::CardsActivity</name>
    <message>
        <source>%1 of %2 known</source>
        <translation>已掌握 %1 / %2</translation>
    </message>
    <message>
        <source>That was the whole deck.</source>
        <translation>整副卡片都过完了。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Answer aloud first. F2 compares the three failures.</source>
        <translation>先自己说出答案。按 F2 对比三种故障。</translation>
    </message>
    <message>
        <source>Follow-up: %1</source>
        <translation>追问：%1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>没答上</translation>
    </message>
    <message>
        <source>Knew it</source>
        <translation>答对了</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::ChallengeActivity</name>
    <message>
        <source>%1 points: %2.</source>
        <translation>%1 分：%2。</translation>
    </message>
    <message>
        <source>Any other defense: 1 point.</source>
        <translation>其他防御：每个 1 分。</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Budget: %1 of %2 spent</source>
        <translation>预算：已用 %1 / %2</translation>
    </message>
    <message>
        <source>Over budget. Switch something off.</source>
        <translation>超出预算，请关掉一些。</translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>挑战成功。</translation>
    </message>
    <message>
        <source>Not yet. Look at where the charts went wrong, change your defenses, and run again.</source>
        <translation>还差一点。看看图表哪里出了问题，调整防御，再运行一次。</translation>
    </message>
    <message>
        <source>Switch defenses on in the panel, then run. They count from the start.</source>
        <translation>在面板里打开防御，然后运行。它们从一开始就生效。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳到结果</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Run the attacks</source>
        <translation>开始攻击</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::CheckupDialog</name>
    <message>
        <source>Check your Redis</source>
        <translation>检查你的 Redis</translation>
    </message>
    <message>
        <source>Samples the TTLs of its keys, to see whether many will expire together. It only reads, and paces itself.</source>
        <translation>抽样读取 key 的 TTL，看是否有大量 key 会同时过期。只读，并会自动限速。</translation>
    </message>
    <message>
        <source>Keys by life left</source>
        <translation>key 的剩余寿命分布</translation>
    </message>
    <message>
        <source>Keys that match</source>
        <translation>匹配的 key</translation>
    </message>
    <message>
        <source>Save as a scenario…</source>
        <translation>另存为场景…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>正在抽样…</translation>
    </message>
    <message>
        <source>No warnings.</source>
        <translation>没有警告。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Commands</name>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Built-in scenarios</source>
        <translation>内置场景(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Start again, with the switches as they stand and without the attacks you launched</source>
        <translation>从头开始，保留当前的开关状态，清除手动发起的攻击</translation>
    </message>
    <message>
        <source>Replay everything</source>
        <translation>完整重放</translation>
    </message>
    <message>
        <source>Add panel</source>
        <translation>添加面板</translation>
    </message>
    <message>
        <source>Add a panel without defenses; it replays the run so far</source>
        <translation>添加一个无防御的面板，并重放到当前时刻</translation>
    </message>
    <message>
        <source>Traffic and capacity</source>
        <translation>流量与容量</translation>
    </message>
    <message>
        <source>Change the world of all panels</source>
        <translation>修改所有面板的运行环境</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>&amp;Attack</source>
        <translation>攻击(&amp;A)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>%1, with options…</source>
        <translation>%1（自定义）…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>All panels on one chart, and a table of their totals</source>
        <translation>把所有面板画在同一张图上，并列出汇总表</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>TTLs, hot keys, locks and the defenses&apos; state</source>
        <translation>TTL、热点 key、锁和各项防御的状态</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>The scenario&apos;s length</source>
        <translation>场景时长</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>How to read this</source>
        <translation>使用说明</translation>
    </message>
    <message>
        <source>Every panel gets the same requests at the same instants; only its defenses differ. Keys 1 to 4 launch an attack on all of them.

Click a defense to switch it, even in mid-run. Point at it to see what it costs, and right-click it for its parameters.

Every figure is counted from single requests. The rows are real and SQLite runs every query, but how long a query takes comes from a model of the connection pool.</source>
        <translation>每个面板都在相同时刻收到相同的请求，区别只在防御。按 1 到 4 键可同时攻击所有面板。

点击防御即可开关，运行中也能切换。悬停可查看其代价，右键可调整参数。

所有数字都由逐个请求统计得出。数据是真实的，每次查询都由 SQLite 执行，但查询耗时来自连接池模型。</translation>
    </message>
    <message>
        <source>About Cachestorm</source>
        <translation>关于 Cachestorm</translation>
    </message>
    <message>
        <source>Cachestorm %1 simulates cache penetration, breakdown and avalanche.

It is built with Qt, and draws with Qt Charts under the GPL, version 3.</source>
        <translation>Cachestorm %1 用于模拟缓存穿透、击穿和雪崩。

本程序基于 Qt 构建，图表由 Qt Charts 绘制（GPL 第 3 版许可）。</translation>
    </message>
    <message>
        <source>Advance by one interval of 100 ms</source>
        <translation>前进一个 100 ms 的间隔</translation>
    </message>
    <message>
        <source>Not in live mode: real Redis runs on the real clock.</source>
        <translation>实机模式下不可用：真实 Redis 按真实时间运行。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start from zero, or stop. Real Redis cannot be paused: its TTLs would go on running.</source>
        <translation>从零开始，或停止。真实 Redis 无法暂停：它的 TTL 会继续计时。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::CompareView</name>
    <message>
        <source>All panels, overlaid</source>
        <translation>所有面板叠加</translation>
    </message>
    <message>
        <source>Totals since the start</source>
        <translation>累计数据</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::DefenseRow</name>
    <message>
        <source>More defenses: %1</source>
        <translation>更多防御：%1</translation>
    </message>
    <message>
        <source>Also on: %1</source>
        <translation>另已开启：%1</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::DefenseSwitch</name>
    <message>
        <source>Cost: %1</source>
        <translation>代价：%1</translation>
    </message>
    <message>
        <source>Click to switch; right-click for its parameters.</source>
        <translation>点击开关，右键调整参数。</translation>
    </message>
    <message>
        <source>Use the defaults</source>
        <translation>恢复默认</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Exporter</name>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>另存为 SVG…</translation>
    </message>
    <message>
        <source>A live run cannot be repeated exactly. Save the scenario, and use: cachestorm run --live --report</source>
        <translation>实机运行无法精确重现。请保存场景，然后使用：cachestorm run --live --report</translation>
    </message>
    <message>
        <source>Running the scenario to its end…</source>
        <translation>正在把场景运行到结束…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Files</name>
    <message>
        <source>Open a scenario</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Scenarios (*.toml);;All files (*)</source>
        <translation>场景 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saving over this file removes the comments in it.</source>
        <translation>覆盖此文件会丢失其中的注释。</translation>
    </message>
    <message>
        <source>Save as a new file…</source>
        <translation>另存为新文件…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Save what you have done, so that it can be replayed?</source>
        <translation>是否保存刚才的操作，以便日后重放？</translation>
    </message>
    <message>
        <source>%1 files (*.%2);;All files (*)</source>
        <translation>%1 文件 (*.%2);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 has changed on disk. It was not reloaded, as you have unsaved work.</source>
        <translation>%1 在磁盘上已被修改。因为你有未保存的内容，所以没有重新加载。</translation>
    </message>
    <message>
        <source>This file has changed on disk since it was opened.</source>
        <translation>这个文件在打开之后已在磁盘上被修改。</translation>
    </message>
    <message>
        <source>Save the data</source>
        <translation>保存数据</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::FlowStrip</name>
    <message>
        <source>Request flow</source>
        <translation>请求链路</translation>
    </message>
    <message>
        <source>Measured over the last second. Each further dot means about three times the rate.</source>
        <translation>按最近一秒统计。每多一个点，速率约为原来的 3 倍。</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>workers full</source>
        <translation>线程占满</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>占用 %1</translation>
    </message>
    <message>
        <source>Redis</source>
        <translation>Redis</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>报错</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>命中 %1</translation>
    </message>
    <message>
        <source>SQLite</source>
        <translation>SQLite</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::HealthBadge</name>
    <message>
        <source>Replay %1%</source>
        <translation>重放 %1%</translation>
    </message>
    <message>
        <source>No users</source>
        <translation>无用户</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Strained</source>
        <translation>吃紧</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Home</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>New here? Lesson 1 takes three minutes. Or close this pane, and press 1 to attack.</source>
        <translation>第一次来？第 1 课只要三分钟。也可以关掉这一栏，按 1 发起攻击。</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>开始第 %1 课</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>On call: find the cause, and fix it</source>
        <translation>值班：找出原因并修复</translation>
    </message>
    <message>
        <source>Interview cards</source>
        <translation>面试卡片</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>The bars count Redis&apos;s keys by the life they have left. One tall bar is an avalanche on its way.</source>
        <translation>柱状图按剩余存活时间统计 Redis 中的 key。某根柱子特别高，就预示着一场雪崩。</translation>
    </message>
    <message>
        <source>Not in the bars: %1 past logical expiry, %2 with a longer life.</source>
        <translation>未计入图中：%1 个已逻辑过期，%2 个存活时间更长。</translation>
    </message>
    <message>
        <source>No locks are held.</source>
        <translation>当前无人持锁。</translation>
    </message>
    <message>
        <source>Locks held: %1. Oldest: %2, %3 left.</source>
        <translation>持有的锁：%1。最早的一把：%2，剩余 %3。</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>key %1</translation>
    </message>
    <message>
        <source>all keys</source>
        <translation>所有 key</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Keys by life left</source>
        <translation>剩余 TTL 分布</translation>
    </message>
    <message>
        <source>Hottest keys</source>
        <translation>最热的 key</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>未缓存</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>no TTL</source>
        <translation>无 TTL</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Launcher</name>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>所有面板</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>发起</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::LearnMenu</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>Lessons and practice</source>
        <translation>课程与练习</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>值班</translation>
    </message>
    <message>
        <source>Interview cards</source>
        <translation>面试卡片</translation>
    </message>
    <message>
        <source>The three failures</source>
        <translation>三种故障对比</translation>
    </message>
    <message>
        <source>Follow one request…</source>
        <translation>跟踪一个请求…</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.toml);;All files (*)</source>
        <translation>课程 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Worksheet to print</source>
        <translation>可打印的练习单</translation>
    </message>
    <message>
        <source>The open lesson</source>
        <translation>当前课程</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Hide the defenses</source>
        <translation>隐藏防御</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::LessonActivity</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This run differs from the one that the lesson describes. The figures are this run&apos;s, so the words may not fit. Press Back for the original.</source>
        <translation>这次运行与课程描述的不同。数字来自本次运行，文字可能对不上。按“上一步”可恢复原样。</translation>
    </message>
    <message>
        <source>Try it: %1</source>
        <translation>试一试：%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳到结果</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::MainWindow</name>
    <message>
        <source>Following a request replays the run, which only the simulated mode can do.</source>
        <translation>跟踪请求需要重放运行过程，只有模拟模式能做到。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::MicroscopeDialog</name>
    <message>
        <source>Follow one request</source>
        <translation>跟踪一个请求</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Went wrong</source>
        <translation>出问题的</translation>
    </message>
    <message>
        <source>The read path, as pseudocode</source>
        <translation>读路径的伪代码</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Replaying the run…</source>
        <translation>正在重放…</translation>
    </message>
    <message>
        <source>The same request in every panel: row %1, which arrived at %2. The arrow keys step through it.</source>
        <translation>同一个请求在各面板中的经历：第 %1 行，到达于 %2。用方向键逐步查看。</translation>
    </message>
    <message>
        <source>A request that ended in the second up to %1, in</source>
        <translation>在 %1 之前一秒内结束的请求，取自</translation>
    </message>
    <message>
        <source>No user&apos;s request ended in that second.</source>
        <translation>那一秒内没有用户请求结束。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::ModeSelector</name>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Live, on private Redis servers</source>
        <translation>实机：私有 Redis</translation>
    </message>
    <message>
        <source>Live, on your Redis…</source>
        <translation>实机：你的 Redis…</translation>
    </message>
    <message>
        <source>Check your Redis…</source>
        <translation>检查你的 Redis…</translation>
    </message>
    <message>
        <source>Live, on %1</source>
        <translation>实机：%1</translation>
    </message>
    <message>
        <source>Run on your Redis</source>
        <translation>在你的 Redis 上运行</translation>
    </message>
    <message>
        <source>The run touches only keys under a prefix of its own, gives each a TTL, and removes them at the end. It does put the scenario&apos;s full load on the server.</source>
        <translation>运行只会操作带专用前缀的 key，为每个 key 设置 TTL，并在结束时删除。但场景的全部负载都会压到这台服务器上。</translation>
    </message>
    <message>
        <source>%1 is not on this machine. Put the scenario&apos;s load on it?</source>
        <translation>%1 不在本机上。要把场景的负载压到它上面吗？</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::PanelHeader</name>
    <message>
        <source>Panel menu</source>
        <translation>面板菜单</translation>
    </message>
    <message>
        <source>All &amp;defenses…</source>
        <translation>全部防御(&amp;D)…</translation>
    </message>
    <message>
        <source>This panel&apos;s &amp;capacity…</source>
        <translation>本面板的容量(&amp;C)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>复制面板(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Panel name</source>
        <translation>面板名称</translation>
    </message>
    <message>
        <source>&amp;Branch from here</source>
        <translation>从此刻分支(&amp;B)</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::PanelsView</name>
    <message>
        <source>Panel %1</source>
        <translation>面板 %1</translation>
    </message>
    <message>
        <source>Reveal the defenses</source>
        <translation>揭晓防御</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::ParameterForm</name>
    <message>
        <source>If empty: %1.</source>
        <translation>留空时：%1。</translation>
    </message>
    <message>
        <source>Changing it replays the run from the start.</source>
        <translation>修改后将从头重放。</translation>
    </message>
    <message>
        <source>Unit: %1.</source>
        <translation>单位：%1。</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>范围：%1 到 %2。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Recovery</name>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Cachestorm ended without saving what you had done. Open it again?</source>
        <translation>Cachestorm 上次退出时没有保存你的操作。要重新打开吗？</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::ScenarioEditor</name>
    <message>
        <source>Edit the scenario</source>
        <translation>编辑场景</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>场景的各个部分</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>未应用：%1</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Name, seed and duration</source>
        <translation>名称、种子和时长</translation>
    </message>
    <message>
        <source>Panel: %1</source>
        <translation>面板：%1</translation>
    </message>
    <message>
        <source>Expect: %1</source>
        <translation>预期：%1</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Session</name>
    <message>
        <source>New panel</source>
        <translation>新面板</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>面板 %1</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::SettingsEditor</name>
    <message>
        <source>Defenses</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>A half-filled box leaves the defense as it is.</source>
        <translation>半选状态表示不改变该防御。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::SettingsForm</name>
    <message>
        <source>Randomness</source>
        <translation>随机性</translation>
    </message>
    <message>
        <source>In live mode, a round trip is whatever Redis takes.</source>
        <translation>实机模式下，往返时间取决于 Redis 的实际耗时。</translation>
    </message>
    <message>
        <source>The trace decides this.</source>
        <translation>这一项由流量记录决定。</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Sheet</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Close the pane</source>
        <translation>关闭此栏</translation>
    </message>
    <message>
        <source>%1: it was %2</source>
        <translation>%1：实际为 %2</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::StudyDialog</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Runs the scenario for every value. Click a point to open that run.</source>
        <translation>对每个取值运行一次场景。点击一个点即可打开那次运行。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>And, for a heat map</source>
        <translation>第二个键（热力图）</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Values, with commas between them</source>
        <translation>取值，用逗号分隔</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::SweepPlot</name>
    <message>
        <source>Results of the sweep</source>
        <translation>扫描结果</translation>
    </message>
    <message>
        <source>%1 at %2. The bands are 95% confidence intervals of the mean.</source>
        <translation>%2 时的%1。色带是均值的 95% 置信区间。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Events are above the track, and each panel&apos;s alerts below it. Drag below the track to rewind. Drag an event to move it, or double-click it to edit it.</source>
        <translation>轨道上方是事件，下方是各面板的告警。在轨道下方拖动可以回退；拖动事件可以移动它，双击可以编辑。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::TopBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>速度（+ 和 −）</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The run&apos;s time. If the machine is slower than the chosen speed, the speed it reaches follows.</source>
        <translation>运行时间。若机器达不到所选速度，后面会显示实际速度。</translation>
    </message>
    <message>
        <source>Starting Redis…</source>
        <translation>正在启动 Redis…</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::Waterfall</name>
    <message>
        <source>The request&apos;s steps</source>
        <translation>请求的各个步骤</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>cachestorm::ui::WhatIfMenu</name>
    <message>
        <source>&amp;What if</source>
        <translation>推演(&amp;W)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Edit the scenario…</source>
        <translation>编辑场景…</translation>
    </message>
    <message>
        <source>Branch the first panel from here</source>
        <translation>从此刻分支第一个面板</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>参数扫描…</translation>
    </message>
    <message>
        <source>Find the breaking point…</source>
        <translation>寻找临界点…</translation>
    </message>
    <message>
        <source>Suggest defenses…</source>
        <translation>推荐防御…</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save the data as CSV…</source>
        <translation>把数据保存为 CSV…</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>全部图表</translation>
    </message>
</context>
</TS>
